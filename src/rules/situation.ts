import type { Modifier } from "./modifiers.ts";

/**
 * fight.situation: steps on the attacker, so easing is negative. The schemas, pickers, cards and reference all follow
 * from this table; a new row needs only its test and its name in `words.situation` of each language.
 */
const SITUATION_STEPS = {
  cover: { melee: 1, ranged: 1 },
  prone: { melee: -1, ranged: 1 },
  "high-ground": { melee: -1, ranged: -1 },
  unaware: { melee: -2, ranged: -2 },
  "point-blank": { melee: -1, ranged: -1 },
  "limit-of-range": { melee: 1, ranged: 1 },
  "dim-light": { melee: 1, ranged: 1 },
  unseen: { melee: 4, ranged: 4 },
  mist: { melee: 0, ranged: 1 },
  "fast-target": { melee: 1, ranged: 1 },
  jostled: { melee: 1, ranged: 1 },
} as const;

export type Situation = keyof typeof SITUATION_STEPS;
export const SITUATIONS = Object.keys(SITUATION_STEPS) as readonly Situation[];

export function situationModifiers(situations: readonly Situation[], ranged: boolean): Modifier[] {
  return SITUATIONS.filter((situation) => situations.includes(situation)).map((situation) => ({
    rule: "fight.situation",
    kind: "step",
    amount: SITUATION_STEPS[situation][ranged ? "ranged" : "melee"],
    detail: situation,
  }));
}
