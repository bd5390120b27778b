import { type Price, priceOf } from "./cost.ts";
import { D20 } from "./die.ts";
import { type Modifier, skillModifier, type Tally, tally } from "./modifiers.ts";
import { MAX_EFFORT } from "./stats.ts";
import { invalidField, type TaskInput } from "./task-input.ts";

export type TaskRefusalCode = "effort-over-limit" | "pool-too-low" | "retry-needs-effort" | "invalid-input";

export interface TaskRefusal {
  readonly outcome: "refused";
  readonly code: TaskRefusalCode;
  /** With `invalid-input`, the path of the input at fault: `effort`, `attack.armor`, `die`. */
  readonly field?: string;
}

/** All that is known of a task before its die. */
export interface Assessment extends Tally {
  /** `roll` if the die decides. */
  readonly outcome: "routine" | "impossible" | "roll";
  /** After every modifier, and never below 0. */
  readonly difficulty: number;
  readonly target: number;
  readonly price: Price;
}

/** The first half of `resolveTask`, for a preview or to learn whether a die is needed. */
export function assessTask(task: TaskInput): Assessment | TaskRefusal {
  const field = invalidField(task);
  if (field !== null) return { outcome: "refused", code: "invalid-input", field };

  // No refusal depends on the difficulty, so none can give a secret one away.
  const price = priceTask(task);
  if (effortSpent(task) > (task.effortLimit ?? MAX_EFFORT)) return { outcome: "refused", code: "effort-over-limit" };
  if (task.retry && !task.attack && !task.effort) return { outcome: "refused", code: "retry-needs-effort" };
  if (price.total > (task.pool ?? price.total)) return { outcome: "refused", code: "pool-too-low" };

  const counted = tally(modifiersOf(task));
  const difficulty = Math.max(0, task.difficulty + counted.steps);
  const target = task.opposed === undefined ? 3 * difficulty : Math.max(0, task.opposed + 3 * counted.steps);
  const certain = difficulty === 0 ? "routine" : target > D20 + counted.bonus ? "impossible" : null;
  const alwaysRolls = task.sealed || task.opposed !== undefined;
  return { outcome: alwaysRolls ? "roll" : (certain ?? "roll"), difficulty, target, ...counted, price };
}

/** What a task asks of its Pool, whether or not the Pool can pay. */
export function priceTask(task: Omit<TaskInput, "difficulty">): Price {
  // `||` also turns a caller's -0 into 0.
  return priceOf({
    effort: effortSpent(task),
    initialCost: task.initialCost || 0,
    abilityCost: task.abilityCost || 0,
    armorCost: task.armorCost ?? 0,
    impaired: task.impaired ?? false,
    edge: task.edge || 0,
    edgeOnTotal: task.houseRules?.edgeOnTotal ?? false,
  });
}

function effortSpent({ effort = 0, attack }: Pick<TaskInput, "effort" | "attack">): number {
  return effort + (attack?.effort ?? 0);
}

function modifiersOf(task: TaskInput): Modifier[] {
  return [
    skillModifier(task.skill ?? "untrained"),
    { rule: "task.asset", kind: "asset", amount: -(task.assets ?? 0) },
    { rule: "task.circumstance", kind: "step", amount: -(task.eased ?? 0) },
    { rule: "task.circumstance", kind: "step", amount: task.hindered ?? 0 },
    { rule: "roll.bonus", kind: "bonus", amount: task.bonus ?? 0 },
    ...(task.modifiers ?? []),
    { rule: "task.effort", kind: "effort", amount: -(task.effort ?? 0) },
  ];
}
