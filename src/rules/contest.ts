import type { Resolution } from "./task.ts";

/**
 * fight.ability: between two PCs each step of easing counts +3. Resolve the attacker's task with `opposed: 0`, then the
 * defender's with `opposed` set to this total; the defender wins a tie.
 */
export function contestTotal({ die, bonus, steps }: Resolution): number {
  return Math.max(0, (die ?? 0) + bonus - 3 * steps);
}
