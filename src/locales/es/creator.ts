/** A new character, and the types that one starts from. */
export const creator = {
  ways: {
    guided: {
      title: "Crearlo paso a paso",
      detail: "Elige un tipo y reparte sus puntos. Las cuentas se hacen solas.",
    },
    typed: {
      title: "Copiar una ficha",
      detail: "Escribe los números de un personaje que ya tienes.",
    },
    file: {
      title: "Importar un archivo",
      detail: "Desde Foundry o desde otra partida de Tirada.",
    },
  },
  type: {
    fighter: "Combatiente",
    adept: "Adepto",
    "all-rounder": "Polivalente",
  },
  facts: {
    edge: "Ventaja en {{stats}}",
    freeEdge: "{{points}} de Ventaja a elegir",
    cyphers: "límite de dispositivos {{limit}}",
  },
  descriptorHint: "Un adjetivo: cómo es. Opcional.",
  focusHint: "Una frase: qué sabe hacer. Opcional.",
  conceptHint: "Las habilidades, las capacidades y las armas no se ponen solas: añádelas aquí debajo.",
  choice: {
    points: "Puntos de Reserva",
    edge: "Ventaja a elegir",
    extra: "Puntos del descriptor y el rasgo",
  },
  left_zero: "Todo repartido.",
  left_one: "Queda {{count}} punto por repartir.",
  left_other: "Quedan {{count}} puntos por repartir.",
  ready: "Los puntos cuadran",
  unready: "Los puntos aún no cuadran",
  review: {
    typed: "Ficha copiada o importada: nadie ha comprobado sus puntos.",
    addsUp: "Creado paso a paso ({{type}}): los puntos cuadran.",
    broken: "Creado paso a paso ({{type}}), pero tras editarlo los puntos ya no cuadran.",
  },
  types: {
    title: "Tipos de personaje",
    edit: "Editar los tipos",
    about: "Los personajes que ya existen no cambian.",
    item: "Tipo {{number}}",
    add: "Añadir un tipo",
  },
} as const;
