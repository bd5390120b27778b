export const effect = {
  "effect.apply": {
    title: "Lo que hacen las capacidades y el equipo",
    text: "Una capacidad, un arma o un objeto pueden cambiar una tirada o un golpe. Cada uno de sus efectos cuenta dentro del tope de su clase, y la tarjeta lo nombra.",
    ruling:
      "Lo que está siempre activo cuenta por sí solo, también si estorba; puedes apartarlo en una tirada, y la tarjeta lo dice. Un movimiento cuenta cuando lo marcas y lo pagas, y caben varios en una tirada. Un mismo efecto de una misma fuente cuenta una vez. Lo que el motor no sabe aplicar se le pregunta al DJ.",
  },
  "effect.duration": {
    title: "Cuánto dura un efecto",
    text: "Un efecto puede durar la próxima tirada, unos asaltos, un tiempo de juego, hasta el próximo descanso de diez horas o hasta que alguien le ponga fin.",
    supplementary: true,
    ruling:
      "Diez asaltos hacen un minuto. Al acabar un combate acaba lo que duraba un minuto o menos. Un descanso o el reloj terminan con lo que dura menos que ellos.",
  },
  "effect.ongoing": {
    title: "Daño y curación continuos",
    text: "Hay efectos que quitan o devuelven puntos asalto tras asalto. En un combate ocurre al publicarse el turno de los PNJ y, fuera de él, cuando lo diga el DJ. Ningún plazo mata así a un personaje.",
    supplementary: true,
  },
} as const;
