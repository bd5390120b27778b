import { circumstanceModifiers } from "../../referee/effects/shorthand.ts";
import {
  assessTask,
  D20,
  invitesReroll,
  REROLL_XP,
  type Resolution,
  resolveArea,
  resolveTask,
  type Stat,
  standingDie,
  type TaskInput,
  type TaskRefusal,
} from "../../rules/index.ts";
import { affect, net, shift } from "../ledger/apply.ts";
import { undo } from "../ledger/reverse.ts";
import type { Delta, VitalsStep } from "../model/deltas.ts";
import type { TaskBasis, TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { replayedTask } from "./revise.ts";

/** Where every task's card starts. */
export const UNROLLED = {
  kind: "task",
  voided: false,
  use: null,
  subject: null,
  effortReturned: 0,
  struck: [],
  setAside: [],
  dice: [],
  rerolls: [],
  charges: {},
  track: null,
  consequences: [],
  spawned: [],
  verdict: null,
  earned: [],
  effectText: "",
  reopened: false,
  rerated: false,
  retried: false,
} as const satisfies Partial<TaskBasis>;

/**
 * Resolves a task with the dice that it has, drawing one only if it needs one and has none, and charges or gives back
 * whatever its cost now differs by. First attempts, rerolls, forced rolls and re-rates all come through here.
 */
export function roll(tx: Transaction, basis: TaskBasis): TaskCard {
  const dice = basis.dice.length === 0 && needsDie(basis) ? [tx.world.natural ?? tx.world.dice(D20)] : basis.dice;
  const { result, hits } = resolveWith(basis, dice);
  const working = accepted(assessTask(inputOf(basis, false)));
  const card = charge(tx, Object.assign({}, basis, { dice, result, hits, working }), basis.terms.stat, result.cost);
  // task.impossible, roll.refund
  const free = result.outcome === "impossible" || result.die === D20;
  return basis.sides.reduce((charged, { stat, cost }) => charge(tx, charged, stat, free ? 0 : cost), card);
}

/** roll.reroll, for a payer who has the XP. */
export function redraw(tx: Transaction, card: TaskCard, payerId: string): TaskCard {
  return roll(tx, {
    ...card,
    applied: [...card.applied, ...shift(tx, payerId, "xp", -REROLL_XP)],
    dice: [...card.dice, tx.world.dice(D20)],
    rerolls: [...card.rerolls, { characterId: payerId, returned: false }],
  });
}

/** roll.reroll. An area attack has failed if it missed anyone, and a contest cannot know yet. */
export function callsForReroll(
  { terms, purpose }: TaskBasis,
  { result, hits }: Pick<TaskCard, "result" | "hits">,
): boolean {
  return [result, ...hits].some((each) => invitesReroll(each, terms.sealed || purpose.kind === "contest"));
}

/** character.cypher: a secret effect never spares a roll its die or its cost, since that would give it away. */
export function resolveWith(basis: TaskBasis, dice: readonly number[]): Pick<TaskCard, "result" | "hits"> {
  const input = inputOf(basis, true);
  const rollsAnyway = Boolean(basis.secretModifiers?.length) && needsDie({ ...basis, secretModifiers: [] });
  return resolve(basis, rollsAnyway ? { ...input, sealed: true } : input, dice);
}

/** Whether a die is needed does not depend on what it shows. */
function needsDie(basis: TaskBasis): boolean {
  return resolveWith(basis, [1]).result.die !== null;
}

function resolve({ purpose }: TaskBasis, input: TaskInput, dice: readonly number[]): Pick<TaskCard, "result" | "hits"> {
  if (purpose.kind === "attack" && purpose.area) {
    const foes = purpose.targets.map(({ difficulty, modifiers }) => ({ difficulty, modifiers }));
    const { hits, ...result } = accepted(resolveArea(input, foes, standingDie(dice)));
    return { result, hits };
  }
  const result: Resolution = accepted(resolveTask(input, standingDie(dice)));
  return { result, hits: purpose.kind === "attack" ? [result] : [] };
}

/** Even a free task takes a step, which marks its place in the history. A re-rated one pays its new cost in that place. */
function charge(tx: Transaction, card: TaskCard, stat: Stat, cost: number): TaskCard {
  const { characterId } = card;
  const { paid = 0, emptied = false } = card.charges[stat] ?? {};
  const costs = card.applied.filter((delta) => delta.kind === "vitals" && delta.aimed.kind === "cost") as VitalsStep[];
  const [first] = costs;
  if (cost === paid && first) return card;
  const billed = (empties: boolean, applied: readonly Delta[]): TaskCard => ({
    ...card,
    charges: cost === paid ? card.charges : { ...card.charges, [stat]: { paid: cost, emptied: empties } },
    applied,
  });
  if (card.rerated && first) {
    const old: Delta[] = costs.filter(({ aimed }) => aimed.kind === "cost" && aimed.stat === stat);
    undo(tx, card.id, old);
    const anew = tx.inPast({ cardId: card.id, step: first.step }, () =>
      affect(tx, characterId, { kind: "cost", stat, points: cost }),
    );
    return replayedTask(tx, billed(false, [...anew, ...card.applied.filter((delta) => !old.includes(delta))]));
  }
  const charged = affect(tx, characterId, { kind: "cost", stat, points: cost - paid });
  const empties =
    cost > paid && (emptied || (net(charged, characterId, stat) < 0 && tx.sheet(characterId).pools[stat] === 0));
  return billed(empties, [...card.applied, ...charged]);
}

function inputOf(basis: TaskBasis, withSecrets: boolean): TaskInput {
  const { input, terms, claims, struck, standing, secretModifiers = [] } = basis;
  return {
    ...input,
    difficulty: terms.difficulty,
    modifiers: [
      ...claims.filter((_, index) => !struck.includes(index)),
      ...standing,
      ...circumstanceModifiers(terms, false),
      ...(withSecrets ? [...circumstanceModifiers(terms, true), ...secretModifiers] : []),
    ],
  };
}

/** The commitment was checked when it was made, and no refusal depends on what can change afterwards. */
function accepted<Answer extends { readonly outcome: string }>(answer: Answer | TaskRefusal): Answer {
  if ("code" in answer) throw new Error(`A committed task was refused: ${answer.code}`);
  return answer;
}
