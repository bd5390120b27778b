import type { action as es } from "../../es/reference/action.ts";
import type { Shape } from "../../shape.ts";

export const action: Shape<typeof es> = {
  "action.identify": {
    title: "Identifying",
    text: "Working out what a device is, or how it is used, is an Intellect task against its level.",
    ruling:
      "It is then understood by the character who succeeded; if the task was sealed, from when the GM unseals it.",
  },
  "action.recall": {
    title: "Recalling",
    text: "Knowing something is an Intellect task at the difficulty that the GM sets. A skill in that field eases it.",
    supplement:
      "As a guide: 0 if anyone knows it, 1 if it is simple, 3 if it is for scholars, 5 if it is obscure, 7 if very few know it and 10 if it is lost.",
  },
  "action.interact": {
    title: "Dealing with creatures",
    text: "To persuade, frighten, bribe or calm someone is an Intellect task against their level. A skill that fits eases it.",
  },
  "action.operate": {
    title: "Operating a device",
    text: "This is an Intellect task against its level, eased by skill with devices. For someone who understands it, it is routine, unless it is very complex or the GM says otherwise.",
  },
  "action.disable": {
    title: "Disabling and picking",
    text: "To shut a device down or open a lock without breaking it is an Intellect task against its level, understood or not, and the GM may call for tools. Skill with devices or locks eases it. Wrecking it is a Might task.",
  },
  "action.perceive": {
    title: "Looking and listening",
    text: "The obvious needs no roll. Finding what is hidden is an Intellect task: against its level if it is a creature, and otherwise at the GM's difficulty. Perception eases it.",
  },
  "action.jump": {
    title: "Jumping",
    text: "The player picks the distance, and it gives the difficulty of a Might task.",
    supplement:
      "Count a unit for every 30 cm. From standing, take off 4. After a few steps' run, the same with an asset. After a short run, half the units less 4, with an asset. Straight up, all the units. Round up at the end.",
  },
  "action.sneak": {
    title: "Sneaking",
    text: "Getting by a creature unnoticed is a Speed task against its level. Stealth eases it, and going at half speed eases it a step. Camouflage, dim light or plenty to hide behind may be assets.",
    ruling: "It is a move task, so terrain and gravity count.",
  },
  "action.climb": {
    title: "Climbing",
    text: "The surface gives the difficulty, and a climb counts as difficult terrain. Doing it under fire, or in some other fix, hinders it further. Skill at climbing eases it.",
    supplement:
      "It is a Might task. As a guide: 2 with many holds, 3 a stone wall, 4 if it crumbles, 5 smooth stone, 6 metal, 8 a ceiling and 10 glass. A fall deals 1 ambient damage for every 3 m.",
    ruling: "Enemy fire hinders 1 step. The GM adds more for anything worse.",
  },
  "action.ride": {
    title: "Riding",
    text: "Sitting a trained mount needs no roll, whatever the terrain or the gravity. In a fight, or for anything tricky, it is a Speed task. A saddle is an asset, and skill at riding eases it.",
    supplement:
      "As a guide: 1 to stay on in battle, 3 when you are hurt, 4 to mount on the move and 5 for a sprint or a jump.",
  },
};
