/** Recovery rolls and first aid. */
export const recovery = {
  next: "Tirada {{nth}} de {{of}}: lleva {{time}}.",
  about: "Después repartes los puntos entre tus Reservas.",
  whole: "Tienes las Reservas llenas: gastarías la tirada sin recuperar nada.",
  trade: "Cambiar la tirada por una mejoría",
  tradeHint: "No recuperas puntos, y tu estado pasa a «{{track}}».",
  tradeAction: "Mejorar sin tirar",
  split: {
    left_zero: "Todo repartido. Quita de una Reserva para dar a otra.",
    left_one: "Queda {{count}} punto sin repartir, y se perdería.",
    left_other: "Quedan {{count}} puntos sin repartir, y se perderían.",
    action_one: "Recuperar {{count}} punto",
    action_other: "Recuperar {{count}} puntos",
  },
  aid: {
    patient: "A quién",
    choose: "Elige a quién",
    pool: "Reserva que recupera",
    points: "Cuánto",
    examine: "Examinar a {{name}}",
    examineHint: "Verás cómo tiene las Reservas. No gasta tu acción, y {{name}} sabrá que lo haces.",
    state: "{{name}} · estado: {{track}}",
    full: "Esa Reserva está llena",
    difficulty_one: "{{count}} punto · dificultad {{count}}",
    difficulty_other: "{{count}} puntos · dificultad {{count}}",
  },
} as const;
