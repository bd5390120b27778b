import type { desk as es } from "../es/desk.ts";
import type { Shape } from "../shape.ts";

export const desk: Shape<typeof es> = {
  owed: "Your move",
  nothingOwed: "Nothing is waiting for you.",
  awaited: "The table waits",
  characters: "Characters",
  mustAnswer: "must answer",
  npcs: "NPCs and objects",
  moreNpcs: "Show {{others}} more",
  level: "level {{level}}",
  hiddenLevel: "hidden level {{level}}",
  unknown: "not met · level {{level}}",
  armed: "intrusion",
};
