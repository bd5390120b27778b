import { type Distance, moved, type Range } from "./range.ts";

export const GRAVITIES = ["normal", "low", "high", "zero"] as const;
export type Gravity = (typeof GRAVITIES)[number];

/** gravity.low, gravity.high, gravity.zero: trained or not. What is thrust or swung reaches no farther for weighing less. */
export function rangeUnder(range: Range, gravity: Gravity): Distance {
  if (gravity === "normal" || range === "immediate") return range;
  return moved(range, gravity === "high" ? -1 : 1);
}

/** gravity.low: a weapon that relies on its weight, before any addition and before Armor. */
export function damageUnder(damage: number, gravity: Gravity, trained: boolean): number {
  return gravity === "low" && !trained ? Math.max(Math.min(1, damage), damage - 2) : damage;
}

/** gravity.push */
export function push(metres: number): { readonly difficulty: number; readonly drift: number } {
  return { difficulty: Math.ceil(metres), drift: metres / 2 };
}
