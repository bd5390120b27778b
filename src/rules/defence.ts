import type { Modifier } from "./modifiers.ts";

/** fight.intercept */
export const INTERCEPT: Modifier = { rule: "fight.intercept", kind: "step", amount: -1 };

/** defence.roll: steps on an NPC's attack, as they fall on the PC's defence. */
export function asDefence(attackers: readonly Modifier[]): Modifier[] {
  return attackers.map((modifier) => ({ ...modifier, amount: 0 - modifier.amount }));
}

/** defence.surprise: of a PC's own modifiers, only those that hinder count. */
export function surprised(own: readonly Modifier[]): Modifier[] {
  return own.map((modifier) =>
    (modifier.kind === "bonus" ? modifier.amount > 0 : modifier.amount < 0)
      ? { ...modifier, suppressedBy: "defence.surprise" }
      : modifier,
  );
}
