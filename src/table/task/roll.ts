import { circumstanceModifiers } from "../../contract/attempt.ts";
import {
  assessTask,
  D20,
  type Resolution,
  resolveTask,
  standingDie,
  type TaskInput,
  type TaskRefusal,
} from "../../rules/index.ts";
import type { TaskBasis, TaskCard } from "../entry.ts";
import { shift } from "../ledger.ts";
import type { Turn } from "../turn.ts";

/** Where every task's card starts. */
export const UNROLLED = {
  kind: "task",
  voided: false,
  struck: [],
  setAside: [],
  dice: [],
  rerolls: [],
  paid: 0,
  emptied: false,
  track: null,
  earned: [],
  effectText: "",
  byDefault: false,
  reopened: false,
  rerated: false,
  retried: false,
} as const satisfies Partial<TaskBasis>;

/**
 * Resolves a task with the dice that it has, drawing one only if it needs one and has none, and charges or gives back
 * whatever its cost now differs by. First attempts, rerolls, forced rolls and re-rates all come through here.
 */
export function roll(turn: Turn, basis: TaskBasis): TaskCard {
  const needsDie = basis.dice.length === 0 && accepted(assessTask(inputOf(basis, true))).outcome === "roll";
  const dice = needsDie ? [turn.world.dice(D20)] : basis.dice;
  const result = resolveWith(basis, dice);
  const card = { ...basis, dice, result, working: accepted(assessTask(inputOf(basis, false))) };

  const owed = result.cost - basis.paid;
  if (owed === 0) return card;
  const { characterId, terms } = basis;
  const charged = shift(turn, characterId, terms.stat, -owed);
  const emptied =
    owed > 0 && (basis.emptied || (charged.length > 0 && turn.sheet(characterId).pools[terms.stat] === 0));
  return { ...card, paid: result.cost, emptied, applied: [...basis.applied, ...charged] };
}

export function resolveWith(basis: TaskBasis, dice: readonly number[]): Resolution {
  return accepted(resolveTask(inputOf(basis, true), standingDie(dice)));
}

function inputOf({ input, terms, claims, struck, standing }: TaskBasis, withSecrets: boolean): TaskInput {
  return {
    ...input,
    difficulty: terms.difficulty,
    modifiers: [
      ...claims.filter((_, index) => !struck.includes(index)),
      ...standing,
      ...circumstanceModifiers(terms.circumstances, false),
      ...(withSecrets ? circumstanceModifiers(terms.circumstances, true) : []),
    ],
  };
}

/** The commitment was checked when it was made, and no refusal depends on what can change afterwards. */
function accepted<Answer extends { readonly outcome: string }>(answer: Answer | TaskRefusal): Answer {
  if ("code" in answer) throw new Error(`A committed task was refused: ${answer.code}`);
  return answer;
}
