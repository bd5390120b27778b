import { type Attempt, expectation, type Plan, planAttempt } from "../../../contract/attempt.ts";
import type { Refusal } from "../../../contract/refusals.ts";
import type { Commitment } from "../../../contract/task.ts";
import { type Odds, taskOdds } from "../../../rules/index.ts";

/** What committing would come to, as far as the player may know. */
export interface Forecast {
  readonly plan: Plan;
  /** Null unless the difficulty is known: any part of it would give a secret one away. */
  readonly odds: Odds | null;
  readonly cost: number;
  /** Ready to send, once the player has heeded any warning that it empties the Pool. */
  readonly commitment: Commitment;
}

export function forecast(attempt: Attempt): Forecast | Refusal {
  const plan = planAttempt(attempt);
  if ("code" in plan) return plan;
  const open = attempt.terms.difficulty !== null;
  const odds = open ? taskOdds(plan.task) : null;
  if (odds?.outcome === "refused") throw new Error(`A planned task was refused: ${odds.code}`);
  return {
    plan,
    odds,
    cost: odds?.cost ?? plan.assessment.price.total,
    commitment: { ...attempt.commitment, emptyPool: plan.emptiesPool, expected: expectation(plan, open) },
  };
}

/** One for each level of Effort that the character has, from none up. */
export function forecastLevels(attempt: Attempt): (Forecast | Refusal)[] {
  return Array.from({ length: attempt.sheet.effort + 1 }, (_, effort) =>
    forecast({ ...attempt, commitment: { ...attempt.commitment, effort } }),
  );
}
