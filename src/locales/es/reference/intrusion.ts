export const intrusion = {
  "intrusion.offer": {
    title: "Intromisiones",
    text: "Una intromisión es un giro que el DJ le lanza a tu personaje: la cuerda se deshilacha, el guardia se da la vuelta. Puede llegar cuando sea, y te trae 2 puntos de experiencia (PX).",
  },
  "intrusion.gift": {
    title: "Regalar un PX",
    text: "De los 2 PX de una intromisión te quedas solo uno. Entrega el otro a alguien más de la mesa y di qué ha hecho para merecerlo.",
    ruling:
      "Mientras lo guardas, ese punto no es tuyo y no puedes gastarlo. Si no hay a quién dárselo, espera hasta que lo haya.",
  },
  "intrusion.refuse": {
    title: "Rechazar una intromisión",
    text: "Puedes decir que no a una intromisión. Te cuesta 1 PX y te quedas sin los 2 que traía. Cuentan los PX que tengas al responder: con 0, la intromisión ocurre.",
    ruling: "Por ese mismo PX también puedes rechazar la intromisión gratuita que sigue a un 1 natural.",
  },
  "intrusion.routine": {
    title: "Intromisión en una acción rutinaria",
    text: "El DJ puede entrometerse en una acción que no pedía dado, tanto si era rutinaria de entrada como si la dejaste tú en 0. Entonces te toca tirar después de todo, con la dificultad que tenía antes de reducirla.",
    ruling:
      "Esa tirada no lleva ningún modificador, ni a favor ni en contra, y recuperas el Esfuerzo que gastaste en reducirla. Si la acción nunca tuvo dificultad, el DJ se la pone ahora.",
  },
  "intrusion.discovery": {
    title: "PX por descubrimientos",
    text: "Aparte de las intromisiones, los PX se ganan sobre todo hallando maravillas que nadie conocía. El DJ decide cuántos y para quién, un personaje o varios, y dice a qué se deben.",
  },
} as const;
