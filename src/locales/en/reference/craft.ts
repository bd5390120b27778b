import type { craft as es } from "../../es/reference/craft.ts";
import type { Shape } from "../../shape.ts";

export const craft: Shape<typeof es> = {
  "craft.difficulty": {
    title: "The difficulty of making or repairing",
    text: "You roll against the level of what you want to make or mend. If it is numenera (a cypher, an artifact or an oddity), against its level plus 5. For a work of art the GM can ask for more difficulty or more time.",
    ruling:
      "It is an Intellect task unless the GM picks another stat. You cannot work in the middle of a fight, or on an item that you have not identified.",
  },
  "craft.requirements": {
    title: "What the GM asks for",
    text: "Every project goes past the GM, who can turn it down or set conditions: a degree of skill, some tools, some materials.",
    ruling:
      "You meet the degree with the skills that you tick on the roll, and the tools have to be in your gear or among your items.",
  },
  "craft.materials": {
    title: "Materials",
    text: "To make something you use up one material of each level from 1 to its own: a level 3 piece takes one of level 1, one of 2 and one of 3.",
    ruling:
      "For a repair, one of the item's level is enough, unless the GM says otherwise. A material does not stand in for one of another level, and an unidentified one does not count.",
  },
  "craft.skill": {
    title: "Crafts",
    text: "Knowing the craft eases the task, but saves you no time and no material. The crafts include fletching and bow making, tanning, glassblowing, armor making, weapon making, carpentry and smithing; and, for numenera, chemistry, electronics, mechanics and transdimensional work.",
  },
  "craft.time": {
    title: "How long it takes",
    text: "It depends on the difficulty before easing: at 1, five minutes; at 2, an hour; at 3, a day; at 4, two days; at 5, seven; at 6, thirty; at 7, a year. Beyond that it is up to the GM, who can always change it. A repair takes half as long.",
    supplementary: true,
    ruling:
      "Each attempt adds its time to what your character has pending. The clock moves when the GM says so, and time that several characters spend side by side counts once.",
  },
  "craft.failure": {
    title: "Failing and going on",
    text: "If you fail, the piece is left half made, or still broken. You can go on with new material, usually of the highest level that it called for, and by putting in all the time again.",
    ruling:
      "Going on is a retry, so it needs Effort. An attempt for which not even a 20 would do is not begun, and uses up nothing.",
  },
  "craft.xp": {
    title: "XP for making",
    text: "Creating numenera, or anything else exceptional and lasting, costs XP, which you pay only if it comes out right. A repair costs none.",
    supplement: "The price is 3 XP, and the GM can change it.",
    ruling:
      "That XP is set aside as the attempt begins and does not come back until the die is final, so it cannot pay for a reroll or for anything else.",
  },
  "craft.tinker": {
    title: "Tinkering with numenera",
    text: "You can try to get numenera to do something that it was never made for. The GM gives it a difficulty, or tells you that it cannot be done.",
    supplement: "The difficulty starts at 7.",
    ruling: "The GM sets the time, and it takes no materials or XP unless the GM asks for them.",
  },
};
