import type { terrain as es } from "../../es/reference/terrain.ts";
import type { Shape } from "../../shape.ts";

export const terrain: Shape<typeof es> = {
  "terrain.rough": {
    title: "Rough terrain",
    text: "Loose stones, bad footing, stairs or a tight passage. Move tasks are hindered a step. A round covers the usual distance; a journey, half.",
    ruling:
      "Move tasks are long moves, jumps, climbs, sneaking, chases and whatever the GM calls one. Bad ground hinders them once, however many things make it bad.",
  },
  "terrain.difficult": {
    title: "Difficult terrain",
    text: "Water to the waist, a steep slope, a ledge, ice, deep snow or a gap to crawl through. Move tasks are hindered a step, a round covers half the distance and a journey a third.",
  },
  "terrain.water": {
    title: "Water",
    text: "In water up to the neck or over it, move tasks are hindered a step and you cover a quarter of the usual distance, in a round or on a journey. A trained swimmer covers half.",
  },
  "terrain.move": {
    title: "Moving",
    supplementary: true,
    text: "A few steps come with any action. A short move takes the action, and a long one is a Speed task of difficulty 4.",
    ruling:
      "In a fight, every 15 m covered brings a foe, and those beside it, one band nearer or farther. What falls short of a band counts toward the next move the same way.",
  },
};
