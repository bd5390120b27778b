export const desk = {
  owed: "Te toca",
  nothingOwed: "No tienes nada pendiente.",
  awaited: "La mesa espera",
  characters: "Personajes",
  mustAnswer: "debe responder",
  npcs: "PNJ y objetos",
  moreNpcs: "Ver {{others}} más",
  level: "nivel {{level}}",
  hiddenLevel: "nivel {{level}} oculto",
  unknown: "sin presentar · nivel {{level}}",
  armed: "intromisión",
} as const;
