import type { Resolution } from "./task.ts";

/** roll.reroll: the price in XP. */
export const REROLL_XP = 1;

/** roll.reroll: of a roll and its rerolls, the better one stands. */
export function standingDie(dice: readonly number[]): number | undefined {
  return dice.length === 0 ? undefined : Math.max(...dice);
}

/** roll.reroll: offered on a failure, a natural 1 or a sealed roll. */
export function invitesReroll({ outcome, die }: Resolution, sealed: boolean): boolean {
  return die !== null && (sealed || outcome === "failure" || die === 1);
}
