export const finding = {
  more: "Ver más",
  search: {
    title: "Buscar",
    label: "Palabras que buscas",
    start: "Busca en toda la partida",
    startText:
      "Mensajes, susurros y tiradas que puedas leer. Basta el principio de cada palabra, sin tildes ni mayúsculas.",
    excessive: "Es demasiado: busca hasta {{words}} palabras y {{characters}} caracteres.",
    found_one: "{{count}} resultado",
    found_other: "{{count}} resultados",
    foundMore: "Más de {{shown}} resultados",
    none: "Sin resultados",
    noneText: "Tienen que aparecer todas las palabras. Prueba con menos, o solo con su principio.",
    card: "Tirada o suceso",
    whispered: "en privado",
  },
  rolls: {
    title: "Tiradas",
    whose: "De quién",
    anyone: "Toda la mesa",
    none: "Aún no ha caído ningún dado",
    noneText: "Aquí quedará cada tirada que puedas ver, de la más reciente a la más antigua.",
    inScene: "Ver en {{name}}",
  },
} as const;
