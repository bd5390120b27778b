import type { npcs as es } from "../es/npcs.ts";
import type { Shape } from "../shape.ts";

export const npcs: Shape<typeof es> = {
  title: "NPCs and objects",
  none: "No NPCs or objects yet",
  noneGm:
    "Create one with its level: you can then write in its voice, and players act against it without waiting for you.",
  nonePlayer: "They appear here once the GM introduces them.",
  create: "New NPC or object",
  edit: "Edit: {{name}}",
  remove: "Remove: {{name}}",
  removeText: "Its posts and the rolls against it stay in the story.",
  kind: "What it is",
  kinds: { creature: "NPC", object: "Object" },
  name: "Name",
  description: "Description",
  level: "Level",
  hidden: "Hidden from players",
  hiddenHint: "They will not know that it exists, and cannot act against it.",
  levelHidden: "Level hidden",
  levelHiddenHint: "They see only the hint, if you give one.",
  hint: "Hint for the players",
  noHint: "none",
  notes: "Notes, for you alone",
  arm: "Arm an intrusion",
  armHint: "It springs once, on the next task against it.",
  submit: "Create",
  chips: {
    hidden: "hidden from players",
    level: "level {{level}}",
    hiddenLevel: "level {{level}}, hidden",
    hint: "looks {{hint}}",
    armed: "intrusion armed",
  },
};
