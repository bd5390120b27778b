import { assessTask, type TaskRefusal } from "./assess.ts";
import { D20 } from "./die.ts";
import { succeeded } from "./outcome.ts";
import { type Resolution, resolveTask } from "./task.ts";
import type { TaskInput } from "./task-input.ts";

export interface Odds {
  readonly outcome: "routine" | "impossible" | "roll";
  readonly difficulty: number;
  readonly target: number;
  /** How many of the die's 20 faces succeed. */
  readonly faces: number;
  /** `faces` ÷ 20. */
  readonly chance: number;
  /** What is paid on committing. */
  readonly cost: number;
  /** The mean over the 20 faces, one of which gives the cost back. */
  readonly expectedCost: number;
  readonly expectedDamage: number;
}

/** Exact odds, by putting each face of the die through the resolver. */
export function taskOdds(task: TaskInput): Odds | TaskRefusal {
  const assessed = assessTask(task);
  if (assessed.outcome === "refused") return assessed;

  const results = Array.from({ length: D20 }, (_, index) => resolveTask(task, index + 1)).filter(
    (result) => result.outcome !== "refused",
  );
  const mean = (measure: (result: Resolution) => number): number =>
    results.reduce((sum, result) => sum + measure(result), 0) / D20;
  const faces = results.filter(({ outcome }) => succeeded(outcome)).length;
  return {
    outcome: assessed.outcome,
    difficulty: assessed.difficulty,
    target: assessed.target,
    faces,
    chance: faces / D20,
    cost: assessed.outcome === "impossible" ? 0 : assessed.price.total,
    expectedCost: mean(({ cost }) => cost),
    expectedDamage: mean(({ damage }) => damage),
  };
}
