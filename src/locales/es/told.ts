export const told = {
  follow: {
    title: "Mis avisos de mensajes nuevos",
    about:
      "Solo valen para ti, y se guardan al elegirlos. Aunque silencies una escena, te avisamos cuando te toca, te susurran o te mencionan.",
    label: "Avisarme de los mensajes de esta escena",
    pace: { "at-once": "Al momento", daily: "Una vez al día", never: "Nunca" },
    hint: {
      "at-once": "Salvo en tus horas de silencio, o si ya los has leído.",
      daily: "A las 19:00, si te queda alguno nuevo por leer.",
      never: "Seguiremos avisándote cuando te toque, te susurren o te mencionen.",
    },
    turnOn: "Activar los avisos en mi cuenta",
  },
  discord: {
    title: "Discord",
    about:
      "Tirada puede decir en un canal a quién le toca, con los nombres de la partida, la escena y los personajes. Nunca dice nada de escenas ocultas o con reparto, ni de susurros. Si dejas de ser DJ, se desconecta.",
    url: "Dirección del webhook",
    urlHint: "Cópiala en Discord: Editar canal, Integraciones, Webhooks. Es secreta: nadie volverá a verla aquí.",
    connect: "Conectar el canal",
    disconnect: "Desconectar",
    test: "Enviar un mensaje de prueba",
    named: { es: "Webhook {{number}}, con mensajes en español.", en: "Webhook {{number}}, con mensajes en inglés." },
    sent: "Último mensaje entregado: {{when}}.",
    failed: "Último fallo: {{when}}.",
    why: {
      gone: "Discord ya no reconoce este webhook. Crea otro y pega su dirección.",
      limited: "Discord pidió esperar antes de enviar más.",
      refused: "Discord rechazó el mensaje. Comprueba que el webhook es de un canal de texto.",
      unreachable: "No se pudo contactar con Discord.",
    },
  },
} as const;
