import type { character as es } from "../../es/reference/character.ts";
import type { Shape } from "../../shape.ts";

export const character: Shape<typeof es> = {
  "character.create": {
    title: "Creating a character",
    text: "You start at tier 1 with Effort 1, and share 6 points among your type's Pools. There are three types to begin with, with this Might, Speed and Intellect: the fighter, 11, 10 and 7, with Edge 1 in Might and in Speed and 2 cyphers; the adept, 7, 9 and 12, with Edge 1 in Intellect and 3 cyphers; the all-rounder, 10 in each, with Edge 1 where you choose and 2 cyphers. The GM can change them and add others. You write in your own descriptor and focus, with whatever points, skills and abilities they bring.",
    supplementary: true,
  },
  "character.advance": {
    title: "Advancing",
    text: "For 4 XP you buy a step: 4 points for your Pools, 1 of Edge, 1 of Effort (up to 6) or a skill. You can buy each once a tier, and swap one of them for another benefit. The fourth takes you to the next tier, up to 6. The GM can put a price in XP on anything else.",
    supplementary: true,
    ruling:
      "The skill goes up one degree: an inability goes away, a new one makes you trained, and one that you were trained in makes you specialized. At tier 6 you can still buy its four steps.",
  },
  "character.cypher": {
    title: "Cyphers",
    text: "A cypher works once. It has a level, which may come from dice when it is found. Your sheet says how many you can carry, and an occultic one counts as two. If you go over, you and the GM are warned, but nothing stops you. Only the GM knows an unidentified item's name, its level and what it does.",
    supplementary: true,
    ruling:
      "You can use one unidentified, and that does not tell you what it was unless the GM says. Until then it counts as one in your own tally. If you hand over an item that you know, you explain what it is. In a fight, using something or handing it over takes your action.",
  },
  "character.artifact": {
    title: "Artifacts",
    text: "Each time that you use an artifact, its depletion die is rolled. If it lands within its range, as a 1 does for “1 in 1d20”, it works this time and never again.",
    supplementary: true,
    ruling:
      "A depleted one can be repaired, and then works again. One that is made is depleted by 1 in 1d20, unless its project says otherwise.",
  },
};
