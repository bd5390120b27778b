/** The forms for whatever eases or hinders a roll. */
export const effects = {
  modifier: {
    title: "Poner un modificador",
    detail: "Sobre un personaje o un PNJ, a la vista.",
    of: "Cuenta en las acciones de {{name}}.",
    against: "Cuenta en las acciones contra {{name}}.",
    action: "Poner el modificador",
  },
  place: { title: "Poner un efecto", detail: "Cualquiera, sobre un personaje, un PNJ o toda la mesa." },
  lasting: {
    name: "Nombre del modificador",
    kind: "Cuenta como",
    stat: "En acciones de",
    anyStat: "Todo tipo",
    lasts: "Cuánto dura",
    span: { "next-task": "Una acción", "until-removed": "Hasta quitarlo" },
  },
} as const;
