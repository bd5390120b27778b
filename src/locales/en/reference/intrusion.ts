import type { intrusion as es } from "../../es/reference/intrusion.ts";
import type { Shape } from "../../shape.ts";

export const intrusion: Shape<typeof es> = {
  "intrusion.offer": {
    title: "Intrusions",
    text: "An intrusion is a twist that the GM throws at your character: the rope frays, the guard turns round. It can come at any moment, and it brings you 2 experience points (XP).",
  },
  "intrusion.gift": {
    title: "Giving an XP away",
    text: "You keep only one of an intrusion's 2 XP. Hand the other to a fellow player, and say what they did to earn it.",
    ruling:
      "That point is not yours to spend while you hold it. If there is nobody to give it to, it keeps until there is.",
  },
  "intrusion.refuse": {
    title: "Refusing an intrusion",
    text: "You can turn an intrusion down. It costs you 1 XP, and you miss the 2 that it would have brought. What counts is the XP that you have when you answer: at 0, the intrusion happens.",
    ruling: "The same 1 XP also turns down the free intrusion that follows a natural 1.",
  },
  "intrusion.routine": {
    title: "Intruding on a routine task",
    text: "The GM can intrude on a task that needed no die, whether it was routine from the start or you eased it down to 0. You then have to roll after all, at the difficulty that it had before any easing.",
    ruling:
      "That roll takes no modifiers at all, helpful or harmful, and you get back the Effort that you spent on easing. If the task was never rated, the GM rates it now.",
  },
  "intrusion.discovery": {
    title: "XP for discoveries",
    text: "Besides intrusions, you mostly earn XP by finding wonders that nobody knew of. The GM decides how much and for whom, one character or several, and says what it is for.",
  },
};
