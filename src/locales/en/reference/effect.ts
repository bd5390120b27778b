import type { effect as es } from "../../es/reference/effect.ts";
import type { Shape } from "../../shape.ts";

export const effect: Shape<typeof es> = {
  "effect.apply": {
    title: "What abilities and gear do",
    text: "An ability, a weapon or an item may change a roll or a blow. Each of its effects counts under the cap of its own kind, and the card names it.",
    ruling:
      "What is always on counts by itself, hindrances too; you may set it aside for one roll, and the card says so. A move counts when you tick it and pay for it, and several may join one roll. The same effect from the same source counts once. Whatever the engine cannot apply is put to the GM.",
  },
  "effect.duration": {
    title: "How long an effect lasts",
    text: "An effect may last for the next roll, some rounds, a stretch of game time, until the next ten-hour rest, or until somebody ends it.",
    supplementary: true,
    ruling:
      "Ten rounds make a minute. When a fight is over, so is whatever lasted a minute or less. A rest or the clock ends whatever it outlasts.",
  },
  "effect.ongoing": {
    title: "Harm and healing that go on",
    text: "Some effects take or restore points round after round. In a fight that happens as the NPC turn is posted, and outside one when the GM says. No timer kills a character in this way.",
    supplementary: true,
  },
};
