export const alerts = {
  title: "Avisos",
  kind: {
    turn: "Te toca",
    deadline: "Se acaba tu plazo",
    nudge: "El DJ te echa de menos",
    whisper: "Te han susurrado",
    mention: "Te han mencionado",
  },
  times: "{{what}} {{times}} veces",
  offer: "Avisarme cuando me toque",
  about:
    "Te avisamos cuando te toca, cuando se acaba un plazo, cuando te susurran o te mencionan y cuando hay mensajes en las escenas que sigues. Un aviso solo dice en qué partida: nunca lleva texto de la historia.",
  pushOn: "Avisarme en este dispositivo",
  pushOff: "Dejar de avisarme en este dispositivo",
  pushUnavailable:
    "Aquí no hay notificaciones: necesitan que el sitio use HTTPS y, en un iPhone, que lo añadas a la pantalla de inicio.",
  pushRefused: "El navegador no lo ha permitido. Revisa los permisos de notificaciones de este sitio.",
  email: "Correo para los avisos",
  emailHint: "Déjalo vacío para no recibir correos.",
  codeStatus: {
    sending: "Falta confirmar {{email}}: te estamos enviando un código.",
    sent: "Falta confirmar {{email}}: te hemos enviado un código.",
    delayed:
      "Aún no hemos podido enviar el código a {{email}}. Seguiremos intentándolo; si tarda, avisa a quien lleva este sitio.",
    failed: "No se ha podido entregar el código a {{email}}. Revisa la dirección y guarda otra vez.",
  },
  mailDelayed: "No hemos podido enviar el último correo. Si sigue pasando, avisa a quien lleva este sitio.",
  mailFailed: "No se ha podido entregar el último correo a esta dirección. Revísala.",
  pushLapsed: "Este dispositivo ya no recibe avisos: actívalos otra vez",
  unsubscribe: {
    title: "Dejar de recibir correos",
    text: "Tirada dejará de escribir a la dirección que recibió este enlace. Puedes volver a ponerla en tu cuenta.",
    submit: "No enviarme más correos",
    done: "Esa dirección no recibirá más correos.",
  },
  code: "Código",
  codeHint: "Si no llega en cinco minutos, guarda otra vez y te enviaremos otro.",
  confirm: "Confirmar el correo",
  confirmed: "Correo confirmado.",
  quiet: "Horas de silencio",
  quietHint:
    "Lo que pase mientras duran te llega después, en un solo aviso. El recordatorio de un plazo llega antes de que empiecen.",
  from: "Desde",
  to: "Hasta",
  save: "Guardar los avisos",
  saved: "Guardado.",
} as const;
