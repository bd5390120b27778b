import type { Attack } from "../contract/characters/sheet.ts";
import type { AttackOrder } from "../contract/fights/fight.ts";
import { NO_COMMITMENT, planAttempt } from "../referee/rolls/attempt.ts";
import { frameRoll } from "../referee/rolls/frame.ts";
import type { Roll, Roller } from "../referee/rolls/roll.ts";
import { armorMet, meanAdded, usualWeapons } from "../referee/rolls/weapons.ts";
import {
  D20,
  type Resolution,
  resolveTask,
  type Stat,
  succeeded,
  type TaskInput,
  type TaskRefusal,
} from "../rules/index.ts";

const FACES = Array.from({ length: D20 }, (_, index) => index + 1);

/** One way to make a roll, planned as the table would. What the resolver makes of it is worked out once, when first wanted. */
export interface Option {
  readonly task: TaskInput;
  readonly stat: Stat;
  /** Levels of Effort, on ease and on damage. */
  readonly effort: number;
  readonly cost: number;
  readonly weapon: Attack | null;
  /** What effects add to its damage. */
  readonly added: ReturnType<typeof meanAdded>;
  readonly resolve: (die: number) => Resolution;
  /** How many of the die's faces succeed. */
  readonly successes: () => number;
  /** What it takes from a foe with this much health, summed over the die's faces. */
  readonly harm: (health: number) => number;
}

export interface AttackOption extends Option {
  readonly weapon: Attack;
}

/** A roll with each amount of Effort on ease that the table would accept, and all that counts by itself. */
export function optionsFor(roller: Roller, roll: Roll, foeArmor = 0): Option[] {
  const frame = frameRoll(roller, roll);
  if ("code" in frame) return [];
  const weapon = frame.attack?.weapon ?? null;
  return upTo(roller.character.sheet.effort).flatMap((effort): Option[] => {
    const plan = planAttempt(roller, frame, { ...NO_COMMITMENT, effort });
    // A tactic weighs one Pool at a time.
    if ("code" in plan || plan.sides.length > 0) return [];
    const added = meanAdded(plan.brought.damage);
    const effects = roller.view.npcs[0]?.effects ?? [];
    const armor = weapon ? armorMet({ kind: "creature", armor: foeArmor, effects }, weapon, added) : 0;
    const task = weapon ? { ...plan.task, attack: { ...plan.task.attack, armor } } : plan.task;
    const levels = effort + (task.attack?.effort ?? 0);
    return [
      {
        task,
        stat: frame.terms.stat,
        effort: levels,
        cost: plan.assessment.price.total,
        weapon,
        added,
        ...resultsOf(task),
      },
    ];
  });
}

function resultsOf(task: TaskInput): Pick<Option, "resolve" | "successes" | "harm"> {
  const resolve = remembered((die) => accepted(resolveTask(task, die)));
  const overFaces = (measure: (face: Resolution) => number): number =>
    FACES.reduce((sum, die) => sum + measure(resolve(die)), 0);
  const successes = remembered(() => overFaces(({ outcome }) => Number(succeeded(outcome))));
  return {
    resolve,
    successes: () => successes(0),
    harm: remembered((health) => overFaces(({ damage }) => Math.min(damage, health))),
  };
}

function remembered<Value>(work: (whole: number) => Value): (whole: number) => Value {
  const known: Value[] = [];
  return (whole) => {
    known[whole] ??= work(whole);
    return known[whole];
  };
}

/** Each way to hurt a foe: with any attack that costs no XP or item, or bare hands, by either stat in melee, with Effort split every way. */
export function attackOptions(roller: Roller, npcId: string, foeArmor: number): AttackOption[] {
  const { effort } = roller.character.sheet;
  const either = ["might", "speed"] as const;
  const arms: Pick<AttackOrder, "weapon" | "meleeStat">[] = [
    ...usualWeapons(roller.character)
      .filter(({ weapon }) => weapon.damage > 0)
      .flatMap(({ order, weapon: { kind } }) =>
        either.slice(0, kind === "melee" ? 2 : 1).map((meleeStat) => ({ weapon: order, meleeStat })),
      ),
    ...either.map((meleeStat) => ({ weapon: { kind: "unarmed" } as const, meleeStat })),
  ];
  return arms.flatMap((arm) =>
    upTo(effort).flatMap((damageEffort) => {
      const attack = { ...arm, targetIds: [npcId], situations: [], damageEffort };
      return optionsFor(roller, { kind: "attack", attack }, foeArmor).filter(
        (option): option is AttackOption => option.weapon !== null && option.resolve(D20).damage > 0,
      );
    }),
  );
}

export function accepted<Answer extends Resolution>(answer: Answer | TaskRefusal): Answer {
  if ("code" in answer) throw new Error(`A planned roll was refused: ${answer.code}`);
  return answer;
}

function upTo(most: number): number[] {
  return Array.from({ length: most + 1 }, (_, levels) => levels);
}
