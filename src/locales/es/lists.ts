/** The controls of a long list. */
export const lists = {
  kind: "Tipo",
  everyKind: "De todo tipo",
  order: "Orden",
  byName: "Por nombre",
  found_one: "{{count}} resultado",
  found_other: "{{count}} resultados",
  noMatch: "Nada coincide. Prueba con menos letras, o con otro tipo.",
  archive: "En el archivo ({{total}})",
  more: "Ver más (quedan {{total}})",
  scenes: {
    filter: "Filtrar las escenas",
    open: "Abiertas",
    closed: "Cerradas",
    unread: "Con novedades",
    hidden: "Ocultas",
    inOrder: "En su orden",
    lastFirst: "Últimas primero",
  },
} as const;
