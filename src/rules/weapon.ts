import type { Modifier } from "./modifiers.ts";

export const WEIGHTS = ["light", "medium", "heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];

/** fight.attack */
export const WEAPON_DAMAGE: Readonly<Record<Weight, number>> = { light: 2, medium: 4, heavy: 6 };

/** fight.attack: a light weapon eases, and one that its wielder is not practiced with hinders. */
export function weaponModifiers({ weight, practiced }: { weight: Weight | null; practiced: boolean }): Modifier[] {
  const modifier = (amount: number, detail: string): Modifier => ({
    rule: "fight.attack",
    kind: "step",
    amount,
    detail,
  });
  return [...(weight === "light" ? [modifier(-1, "light")] : []), ...(practiced ? [] : [modifier(1, "unpracticed")])];
}
