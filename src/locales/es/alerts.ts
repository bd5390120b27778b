export const alerts = {
  title: "Avisos",
  kind: { turn: "Te toca", deadline: "Se acaba tu plazo", whisper: "Te han susurrado", mention: "Te han mencionado" },
  about:
    "Te avisamos cuando te toca, cuando se acaba un plazo y cuando te susurran o te mencionan. Un aviso solo dice en qué partida: nunca lleva texto de la historia.",
  pushOn: "Avisarme en este dispositivo",
  pushOff: "Dejar de avisarme en este dispositivo",
  pushUnavailable:
    "Aquí no hay notificaciones: necesitan que el sitio use HTTPS y, en un iPhone, que lo añadas a la pantalla de inicio.",
  pushRefused: "El navegador no lo ha permitido. Revisa los permisos de notificaciones de este sitio.",
  email: "Correo para los avisos",
  emailHint: "Déjalo vacío para no recibir correos.",
  code: "Código que te hemos enviado",
  codeHint: "Si no llega en cinco minutos, guarda otra vez y te enviaremos otro.",
  confirm: "Confirmar el correo",
  confirmed: "Correo confirmado.",
  quiet: "Horas de silencio",
  quietHint: "Lo que pase entonces te llega junto al terminar.",
  from: "Desde",
  to: "Hasta",
  save: "Guardar los avisos",
  saved: "Guardado.",
} as const;
