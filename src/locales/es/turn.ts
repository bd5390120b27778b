/** Being led through what one owes in a scene. */
export const turn = {
  title: "Te toca",
  left_one: "y {{count}} cosa más",
  left_other: "y {{count}} cosas más",
  holding: "Tu dado caerá con los suyos. Mientras, cuenta qué haces.",
  done: "Todo hecho. Si quieres, cuéntalo.",
  forgo: {
    title: "No defenderme",
    about: "El ataque acierta sin tirada.",
    action: "Recibir el golpe",
  },
} as const;
