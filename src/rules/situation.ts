import type { Modifier } from "./modifiers.ts";

/** fight.situation: steps on the attacker, in melee and at range. */
const SITUATION_STEPS = {
  cover: [1, 1],
  prone: [-1, 1],
  "high-ground": [-1, -1],
  unaware: [-2, -2],
  "point-blank": [-1, -1],
  "limit-of-range": [1, 1],
  "dim-light": [1, 1],
  unseen: [4, 4],
  mist: [0, 1],
  "fast-target": [1, 1],
  jostled: [1, 1],
} as const;

export type Situation = keyof typeof SITUATION_STEPS;
export const SITUATIONS = Object.keys(SITUATION_STEPS) as readonly Situation[];

export function situationModifiers(situations: readonly Situation[], ranged: boolean): Modifier[] {
  return SITUATIONS.filter((situation) => situations.includes(situation)).map((situation) => ({
    rule: "fight.situation",
    kind: "step",
    amount: SITUATION_STEPS[situation][ranged ? 1 : 0],
    detail: situation,
  }));
}
