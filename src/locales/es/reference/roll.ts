export const roll = {
  "roll.bonus": {
    title: "Bonificadores",
    text: "Un bonificador, como +1 o +2, no toca la dificultad: se suma a lo que saques. Así se puede alcanzar un objetivo de 21, al que no llega ninguna cara del dado.",
    ruling: "También puede ser un penalizador, como −2. Todos se suman entre sí antes de cambiar nada por un recurso.",
  },
  "roll.bonus-asset": {
    title: "De bonificadores a recurso",
    text: "En cuanto tus bonificadores suman +3, los cambias por un recurso: 1 grado menos de dificultad en vez de 3 más en el dado.",
    ruling:
      "Se cambia cada +3 completo mientras tengas menos de 2 grados en recursos. De lo que sobre, queda en el dado hasta +2 y el resto se pierde. De ese modo, ganar un bonificador nunca empeora tus posibilidades.",
  },
  "roll.natural": {
    title: "El dado natural",
    text: "El resultado natural es la cara que muestra el dado, sin bonificadores. Solo esa cara trae resultados especiales: un 18 con +2 no es un 20, y un 1 con +2 sigue siendo un 1. El daño adicional exige que el ataque impacte; un efecto te lo llevas salga bien o mal la acción.",
  },
  "roll.one": {
    title: "Un 1 natural",
    text: "Si sacas un 1, el DJ puede añadir una complicación, en el acto o algo más tarde, sin darte PX a cambio. La acción se juzga como siempre: si con tu bonificador el 1 llega al objetivo, lo consigues.",
  },
  "roll.damage": {
    title: "Daño adicional",
    text: "Un ataque que impacta con un dado natural alto duele más: +1 de daño con un 17, +2 con un 18, +3 con un 19 y +4 con un 20. Si la mesa activa la regla de la casa attackEffects, puedes renunciar a ese daño por un efecto menor con el 19 o uno mayor con el 20.",
    supplement:
      "Mientras tu personaje esté lesionado, cualquiera de los cuatro vale solo +1. La Armadura del rival se resta al final, y puede dejar el daño en 0.",
  },
  "roll.effect": {
    title: "Efectos menores y mayores",
    text: "Cuando la tirada no es un ataque, un 19 natural te da un efecto menor y un 20 natural, uno mayor: algo más, pequeño o grande, que sale a tu favor. El 17 y el 18 no tienen nada de especial.",
    supplement: "Mientras tu personaje esté lesionado, no ganas efectos.",
  },
  "roll.refund": {
    title: "Un 20 natural sale gratis",
    text: "Si sacas un 20, conservas tus puntos. Vuelve a tu Reserva todo lo que la acción le quitó, ya fuera por Esfuerzo, por un coste inicial o por una capacidad.",
    ruling: "Vale también para un personaje lesionado.",
  },
  "roll.reroll": {
    title: "Repetir la tirada",
    supplementary: true,
    text: "Por 1 PX tiras el dado otra vez y te quedas con el resultado más alto. Puedes hacerlo tantas veces como alguien pague, tú o un aliado. El Esfuerzo que declaraste queda como estaba y se cobra una sola vez.",
    ruling:
      "Se te pregunta si quieres repetir tras un fallo, tras un 1 natural y tras cualquier tirada sellada, pero no si la tirada se hizo en tu nombre por una orden permanente o por defecto. La pregunta decae si entretanto cae tu blanco. En una tirada que retienes o dejas preparada, respondes por adelantado. Si cambias un 1 por un dado mayor, el DJ pierde la intromisión gratuita.",
  },
} as const;
