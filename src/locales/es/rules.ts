export const rules = {
  search: "Buscar en las reglas",
  topic: "Tema",
  results: "Resultados",
  found_one: "{{count}} regla",
  found_other: "{{count}} reglas",
  none: "Ninguna regla dice eso",
  noneText: "Prueba con menos palabras, o con otro tema.",
  supplement: "Suplemento",
  ruling: "Criterio de Tirada",
  legend:
    "Un suplemento añade lo que el juego necesita y las reglas básicas no dicen. Un criterio es nuestra decisión donde dejan elegir.",
  situation: { name: "Situación", melee: "Cuerpo a cuerpo", ranged: "A distancia" },
  all: "Ver todas las reglas",
} as const;
