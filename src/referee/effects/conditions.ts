import type { EffectOf, RunningEffect } from "../../contract/effects/effect.ts";
import type { ConditionKind } from "../../rules/index.ts";

export type RunningCondition = RunningEffect & { readonly effect: EffectOf<"condition"> };

/** The name of the condition that it is, if it is one. */
export function conditionOf({ effect }: RunningEffect): ConditionKind | null {
  return effect.kind === "condition" ? effect.name : null;
}

export function conditionsNamed(effects: readonly RunningEffect[], name: ConditionKind): RunningCondition[] {
  return effects.filter((each): each is RunningCondition => conditionOf(each) === name);
}

export function hasCondition(effects: readonly RunningEffect[], name: ConditionKind): boolean {
  return effects.some((each) => conditionOf(each) === name);
}

export function losesAction(effects: readonly RunningEffect[]): boolean {
  return conditionsNamed(effects, "stunned").some(({ lasts }) => lasts.actions !== 0);
}
