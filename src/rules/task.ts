import { type Assessment, assessTask, type TaskRefusal } from "./assess.ts";
import { effortDamage, throughArmor } from "./damage.ts";
import { D20, effectOf, extraDamage, isD20, type SpecialEffect } from "./die.ts";
import type { Outcome } from "./outcome.ts";
import type { AttackInput, TaskInput } from "./task-input.ts";

export interface Resolution extends Omit<Assessment, "outcome"> {
  readonly outcome: Outcome;
  /** The natural die, or null if none was rolled. */
  readonly die: number | null;
  /** What leaves the Pool in the end. */
  readonly cost: number;
  /** After Armor; 0 without an attack, and on a miss unless the attack has a minimum. */
  readonly damage: number;
  readonly effect: SpecialEffect | null;
  /** The GM has earned a free intrusion. */
  readonly intrusion: boolean;
}

export type TaskResult = Resolution | TaskRefusal;

/** The one resolver: every roll of the game goes through it. `die` is the natural d20, unused when none is rolled. */
export function resolveTask(task: TaskInput, die?: number): TaskResult {
  const assessed = assessTask(task);
  if (assessed.outcome === "refused") return assessed;
  const { total } = assessed.price;
  // fight.area: a minimum is always dealt, but Effort that was never paid for adds nothing.
  if (assessed.outcome === "impossible")
    return resolution(assessed, "impossible", null, 0, missDamageOf({ ...task.attack, effort: 0 }), null);
  if (assessed.outcome === "routine")
    return resolution(assessed, "routine", null, total, damageOf(task.attack, 0), null);
  if (!isD20(die)) return { outcome: "refused", code: "invalid-input", field: "die" };

  const hit = reaches(task, assessed, die);
  const impaired = task.impaired ?? false;
  const earnsEffect = !task.attack || (task.houseRules?.attackEffects && task.attack.takeEffect);
  const effect = earnsEffect ? effectOf(die, impaired) : null;
  const damage = hit ? damageOf(task.attack, effect ? 0 : extraDamage(die, impaired)) : missDamageOf(task.attack);
  return resolution(assessed, hit ? "success" : "failure", die, die === D20 ? 0 : total, damage, effect);
}

function resolution(
  { difficulty, target, modifiers, steps, bonus, price }: Assessment,
  outcome: Outcome,
  die: number | null,
  cost: number,
  damage: number,
  effect: SpecialEffect | null,
): Resolution {
  return {
    outcome,
    difficulty,
    target,
    modifiers,
    steps,
    bonus,
    price,
    die,
    cost,
    damage,
    effect,
    intrusion: die === 1,
  };
}

/** A target is shown as no less than 0, which a die with a penalty could miss though the task is routine or the contest won. */
function reaches({ opposed }: TaskInput, { difficulty, target, steps, bonus }: Assessment, die: number): boolean {
  return opposed === undefined ? difficulty === 0 || die + bonus >= target : die + bonus >= opposed + 3 * steps;
}

function damageOf(attack: AttackInput | undefined, extra: number): number {
  if (!attack) return 0;
  const { damage = 0, effort = 0, armor = 0, minimum = 0, piercing = 0, area } = attack;
  return throughArmor(Math.max(minimum, damage + effortDamage(effort, area) + extra), armor, piercing);
}

function missDamageOf({ effort = 0, armor = 0, minimum = 0, area }: AttackInput = {}): number {
  return throughArmor(Math.max(minimum, area && effort > 0 ? 1 : 0), armor);
}
