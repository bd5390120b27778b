import type { RuleId } from "../../../rules/index.ts";

/** One chip of a card's working. */
export interface Step {
  readonly rule: RuleId;
  /** What did not count, shown struck through ahead of `text`, which then says why. */
  readonly struck?: string;
  readonly text: string;
  readonly tone?: "accent" | "waiting" | "secret";
}

export function when(condition: boolean, step: Step): Step[] {
  return condition ? [step] : [];
}
