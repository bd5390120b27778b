import type { Attack } from "../contract/characters/sheet.ts";
import type { AttackOrder } from "../contract/fights/fight.ts";
import type { Move } from "../contract/rolls/task.ts";
import { NO_COMMITMENT, type Plan, planAttempt } from "../referee/rolls/attempt.ts";
import type { Fighter } from "../referee/rolls/blows.ts";
import { frameRoll } from "../referee/rolls/frame.ts";
import type { Joined } from "../referee/rolls/joining.ts";
import { movesFor } from "../referee/rolls/offers.ts";
import type { Frame, Roll, Roller } from "../referee/rolls/roll.ts";
import { armorMet, meanAdded, usualWeapons } from "../referee/rolls/weapons.ts";
import {
  D20,
  meanOf,
  type Resolution,
  recipientOf,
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
  /** An ability that joins the roll. */
  readonly move: Move | null;
  /** From its own Pool, and from others. */
  readonly cost: number;
  readonly sides: Plan["sides"];
  /** What sets effects off with it, and the ids of the running ones that it uses up. */
  readonly joined: readonly Joined[];
  readonly spends: readonly string[];
  /** The mean harm of the effects that a hit leaves, counted once. */
  readonly riding: number;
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

/** A roll with each amount of Effort on ease that the table would accept, with all that counts by itself and up to one move. */
export function optionsFor(roller: Roller, roll: Roll, foe?: Fighter): Option[] {
  const frame = frameRoll(roller, roll);
  if ("code" in frame) return [];
  const weapon = frame.attack?.weapon ?? null;
  const ways = [null, ...plainMoves(roller, frame)].flatMap((move) =>
    upTo(roller.character.sheet.effort).map((effort) => ({ move, effort })),
  );
  return ways.flatMap(({ move, effort }): Option[] => {
    const plan = planAttempt(roller, frame, { ...NO_COMMITMENT, effort, moves: move ? [move] : [] });
    if ("code" in plan) return [];
    const { damage, joined, spends } = plan.brought;
    const added = meanAdded(damage);
    const task =
      weapon && foe
        ? { ...plan.task, attack: { ...plan.task.attack, armor: armorMet(foe, weapon, added) } }
        : plan.task;
    const riding = joined
      .flatMap(({ hit }) => hit)
      .reduce(
        (sum, each) => sum + (each.kind === "harm" && recipientOf(each) === "target" ? meanOf(each.amount) : 0),
        0,
      );
    const price = { cost: plan.assessment.price.total, sides: plan.sides };
    const levels = effort + (task.attack?.effort ?? 0);
    const { stat } = frame.terms;
    return [{ task, stat, effort: levels, move, ...price, joined, spends, riding, weapon, added, ...resultsOf(task) }];
  });
}

/** Those that cost only Pool points, and hang on no circumstance that a person would have to judge. */
function plainMoves({ character }: Roller, frame: Frame): Move[] {
  return movesFor(character, frame).flatMap(({ source, effects, doubtful }) => {
    const judged = doubtful || effects.some(({ kind, countsFor }) => kind === "ask" || countsFor?.circumstance);
    return judged || source.wears || source.cost?.xp || source.kind === "running"
      ? []
      : { from: source.kind, key: source.key };
  });
}

export function resultsOf(task: TaskInput): Pick<Option, "resolve" | "successes" | "harm"> {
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
export function attackOptions(roller: Roller, npcId: string, foe: Fighter): AttackOption[] {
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
      return optionsFor(roller, { kind: "attack", attack }, foe).filter(
        (option): option is AttackOption => option.weapon !== null && option.resolve(D20).damage + option.riding > 0,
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
