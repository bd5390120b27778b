import type { cliSheet as es } from "../es/cli-sheet.ts";
import type { Shape } from "../shape.ts";

export const cliSheet: Shape<typeof es> = {
  about: "read a Foundry or Tirada character and show how it would import",
  argument: "FILE",
  file: "the exported .json file",
  missing: "There is no file {{file}}.",
  unreadable: "Cannot read {{file}} ({{code}}). Check that it is a file and that you may read it.",
  pc: "Tier {{tier}}, Effort {{effort}}, {{xp}} XP, {{track}}",
  pool: "{{stat}} {{current}}/{{max}}, Edge {{edge}}",
  figures: "Armor {{armor}}, cypher limit {{cypherLimit}}, money {{money, number}}",
  npc: "Level {{level}} NPC, health {{health.current}}/{{health.max}}, damage {{damage}}, Armor {{armor}}",
  list: {
    skills: "Skills",
    abilities: "Abilities",
    attacks: "Attacks",
    protection: "Protection",
    gear: "Gear",
    cyphers: "Cyphers",
    artifacts: "Artifacts",
    otherItems: "Other items",
    notices: "Changed or not imported",
  },
  practiced: "practiced",
  cost: "{{cost}} {{stat}}",
  attack: "{{damage}} damage, {{range}} range",
  rating: "Armor {{rating}}",
  notWorn: "not in use",
  level: "level {{level}}",
  unidentified: "unidentified",
  gmNotes: "The file has GM notes, which are not shown.",
  secretNotices: "Notices about the GM's secrets, which are not shown: {{secretNotices}}.",
};
