/** Importing, exporting and printing a character. */
export const files = {
  pc: "Importar un personaje",
  npc: "Importar un PNJ",
  choose: "Archivo",
  hint: "El .json de un actor de Foundry (Cypher System), o uno exportado de Tirada. Hasta {{megabytes}} MB.",
  wrong: {
    pc: "«{{name}}» es un PJ. Lo importa su jugador, al crear su personaje.",
    npc: "«{{name}}» es un PNJ. Lo importa el DJ, en la página de PNJ.",
  },
  secrets: "El archivo trae secretos del DJ. Le llegarán con la ficha, sin que tú los veas.",
  changed: "Lo que cambia o se queda fuera",
  whole: "Nada: llega tal cual.",
  next: "Seguir a la ficha",
  export: "Exportar",
  exportNpc: "Exportar a {{name}}",
  print: "Imprimir",
} as const;
