import type { Modifier, RuleId } from "../../rules/index.ts";
import type { Circumstance, Influence } from "../task.ts";

// What people name for themselves, as the resolver takes it.

const INFLUENCE_RULES: Readonly<Record<Influence["kind"], RuleId>> = {
  step: "task.circumstance",
  asset: "task.asset",
  bonus: "roll.bonus",
};

/** The secret ones, or the public ones. */
export function circumstanceModifiers(circumstances: readonly Circumstance[], secret: boolean): Modifier[] {
  return circumstances
    .filter((circumstance) => circumstance.secret === secret)
    .map(({ label, steps }) => influenceModifier({ kind: "step", label, amount: steps }));
}

export function influenceModifier({ kind, label, amount }: Influence): Modifier {
  return { rule: INFLUENCE_RULES[kind], kind, amount, source: label };
}
