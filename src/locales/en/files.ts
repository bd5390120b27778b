import type { files as es } from "../es/files.ts";
import type { Shape } from "../shape.ts";

export const files: Shape<typeof es> = {
  pc: "Import a character",
  npc: "Import an NPC",
  choose: "File",
  hint: "The .json of a Foundry actor (Cypher System), or one exported from Tirada. Up to {{megabytes}} MB.",
  wrong: {
    pc: "“{{name}}” is a PC. Its player imports it, when creating their character.",
    npc: "“{{name}}” is an NPC. The GM imports it, on the NPCs page.",
  },
  secrets: "The file holds secrets of the GM's. She gets them with the sheet, and you are not shown them.",
  changed: "What is changed or left out",
  whole: "Nothing: it arrives as it is.",
  next: "Go on to the sheet",
  export: "Export",
  exportNpc: "Export {{name}}",
  print: "Print",
};
