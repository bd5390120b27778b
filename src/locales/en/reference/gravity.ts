import type { gravity as es } from "../../es/reference/gravity.ts";
import type { Shape } from "../../shape.ts";

export const gravity: Shape<typeof es> = {
  "gravity.low": {
    title: "Low gravity",
    text: "Move tasks are eased a step. A weapon that hurts by its weight, as all heavy ones do, deals 2 less, down to 1, except in the hands of someone trained for low gravity. Short range becomes long, and long reaches 60 m.",
    ruling:
      "The 2 points come off before anything is added, and before Armor. Gravity changes the range of weapons, not of abilities. The GM sets it for a scene or for one character; an NPC's level already allows for it.",
  },
  "gravity.high": {
    title: "High gravity",
    text: "You move as in difficult terrain, and attacks and physical tasks are hindered a step; training for high gravity spares you both. For everyone, long range shrinks to short and short to immediate. A journey covers a third.",
    ruling:
      "A move task suffers both steps. Every Might or Speed task is physical, except resisting poison or disease. Training does not speed a journey.",
  },
  "gravity.zero": {
    title: "Zero gravity",
    text: "Attacks and physical tasks are hindered a step for anyone not trained for zero gravity. Ranges grow as they do in low gravity.",
  },
  "gravity.push": {
    title: "Pushing off",
    text: "Without gravity the only way on is to push off a surface: a Might task whose difficulty is the metres. With nothing at hand there is no push, nor any other move task. Unless you end against something solid, you float on for half that distance.",
    ruling:
      "The metres are rounded up, and the step for zero gravity counts too. The drift repeats every round, until the character gets hold of something.",
  },
};
