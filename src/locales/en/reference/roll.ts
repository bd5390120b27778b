import type { roll as es } from "../../es/reference/roll.ts";
import type { Shape } from "../../shape.ts";

export const roll: Shape<typeof es> = {
  "roll.bonus": {
    title: "Bonuses",
    text: "A bonus, such as +1 or +2, leaves the difficulty alone and is added to what you roll. That is how a target of 21, beyond any face of the die, can still be met.",
    ruling: "It may be a penalty too, such as −2. All are added up before any is traded for an asset.",
  },
  "roll.bonus-asset": {
    title: "When bonuses become an asset",
    text: "Once your bonuses add up to +3, you trade them for an asset: 1 step off the difficulty, in place of 3 on the die.",
    ruling:
      "Every complete +3 is traded for as long as you have fewer than 2 steps of assets. Of what is left, up to +2 stays on the die and the rest is lost. That way, gaining a bonus never lowers your chance.",
  },
  "roll.natural": {
    title: "The natural die",
    text: "The natural result is the face that the die shows, before any bonus. Only that face brings special results: an 18 with +2 is no 20, and a 1 with +2 is still a 1. You get extra damage only if the attack hits, but you get an effect whether or not the task succeeds.",
  },
  "roll.one": {
    title: "A natural 1",
    text: "Roll a 1 and the GM may add a complication, at once or a little later, without giving you XP for it. The task itself is judged as usual: if your bonus carries the 1 to the target, you succeed.",
  },
  "roll.damage": {
    title: "Extra damage",
    text: "An attack that hits with a high natural die hurts more: +1 damage on a 17, +2 on an 18, +3 on a 19 and +4 on a 20. At a table that turns on the house rule attackEffects, you may give up that damage for a minor effect on a 19 or a major one on a 20.",
    supplement:
      "While you are impaired, any of the four is worth only +1. The foe's Armor is taken off last, and can bring the damage down to 0.",
  },
  "roll.effect": {
    title: "Minor and major effects",
    text: "When the roll is not an attack, a natural 19 earns you a minor effect and a natural 20 a major one: something extra, small or great, that goes your way. There is nothing special about a 17 or an 18.",
    supplement: "You earn no effects while you are impaired.",
  },
  "roll.refund": {
    title: "A natural 20 is free",
    text: "Roll a 20 and you keep your points. Whatever the action took from your Pool is put back, be it Effort, an initial cost or an ability.",
    ruling: "Being impaired does not take this away.",
  },
  "roll.reroll": {
    title: "Rerolling",
    supplementary: true,
    text: "For 1 XP you roll the die again and keep the higher result. You can do so as often as someone pays, you or an ally. The Effort that you declared stays as it was and is charged only once.",
    ruling:
      "You are asked whether to reroll after a failure, after a natural 1 and after any sealed roll, but not when the roll was made for you by a standing order or a default. The question lapses if your target falls meanwhile. For a roll that you hold or leave ready, you answer in advance. Replace a 1 with a higher die and the GM loses the free intrusion.",
  },
};
