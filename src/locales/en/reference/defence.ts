import type { defence as es } from "../../es/reference/defence.ts";
import type { Shape } from "../../shape.ts";

export const defence: Shape<typeof es> = {
  "defence.roll": {
    title: "Defending",
    text: "An NPC never rolls to hit you: you roll to avoid it, against its level, and still have your own action. The attack decides the stat. You dodge or block with Speed, withstand poison with Might and shield your mind with Intellect.",
    ruling:
      "Each defence has its own Effort and its own use of Edge, and a shield is an asset on those of Speed. Once declared, an attack stands as it was, even if the attacker falls before you roll.",
  },
  "defence.double": {
    title: "Two defences",
    text: "Some attacks have to be met twice, like a bite that you dodge and a venom that you resist.",
    ruling:
      "Each defence has its own stat and its own harm, and the GM says whether the second comes only after a hit. It falls on whoever met the first, and nobody can take it off them.",
  },
  "defence.surprise": {
    title: "Taken by surprise",
    text: "Against an attack that you did not see coming you roll the bare die: no skill, no Effort and nothing else of yours helps. In the worst cases the GM lets it hit with no roll.",
    ruling: "Whatever hinders you still counts, and so do your Armor and the steps on the attacker.",
  },
  "defence.forgo": {
    title: "Not defending",
    text: "Nobody has to defend. If you choose not to, there is no die and the attack hits.",
  },
  "defence.special": {
    title: "Special defences",
    text: "Certain abilities give you another way to meet an attack.",
    ruling:
      "Use the ability on your defence roll. You pay its cost and get its steps, and the GM is shown its text to rule on the rest.",
  },
  "defence.one": {
    title: "A 1 on a defence",
    text: "When you fail a defence with a natural 1, the GM can make the free intrusion a plain one: the blow does 2 more damage.",
    ruling:
      "You can refuse it for 1 XP, like any other. Armor that the blow had not used up still counts against the 2 points.",
  },
};
