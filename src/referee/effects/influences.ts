import type { Influence } from "../../contract/effects/effect.ts";
import type { Circumstance } from "../../contract/rolls/task.ts";
import type { Modifier, RuleId } from "../../rules/index.ts";

// What people name for themselves, as the resolver takes it.

const INFLUENCE_RULES: Readonly<Record<Influence["kind"], RuleId>> = {
  step: "task.circumstance",
  asset: "task.asset",
  bonus: "roll.bonus",
};

/** Whether it is in the roller's favour: a step eases by taking away, and a bonus by adding. */
export function helps({ kind, amount }: Pick<Modifier, "kind" | "amount">): boolean {
  return kind === "bonus" ? amount > 0 : amount < 0;
}

/** The secret ones, or the public ones. */
export function circumstanceModifiers(circumstances: readonly Circumstance[], secret: boolean): Modifier[] {
  return circumstances
    .filter((circumstance) => circumstance.secret === secret)
    .map(({ label, steps }) => influenceModifier({ kind: "step", label, amount: steps }));
}

export function influenceModifier({ kind, label, amount }: Influence): Modifier {
  return { rule: INFLUENCE_RULES[kind], kind, amount, source: label };
}
