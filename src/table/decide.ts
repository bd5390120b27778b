import type { Refusal } from "../contract/common/refusals.ts";
import { COMMANDS, type Command, type CommandName } from "../contract/game/commands.ts";
import type { DecisionKind, Preview } from "../contract/game/views.ts";
import { settleUnattended } from "./absence/deadlines.ts";
import { FEATURES, HANDLERS } from "./features.ts";
import { lowerMaxima } from "./ledger/maxima.ts";
import { listOf } from "./model/by-id.ts";
import type { CorrectionCard, Entry } from "./model/cards.ts";
import type { Cited } from "./model/cited.ts";
import type { Handler } from "./model/feature.ts";
import type { GameState } from "./model/state.ts";
import { type Result, refused, Transaction, type World } from "./model/transaction.ts";
import { hasRole, type Viewer, viewerOf } from "./model/viewer.ts";
import { touchesClosedScene } from "./story/feature.ts";
import { takeTurn } from "./turns/queue.ts";
import { viewEntry } from "./view/entry.ts";

export interface Context extends World {
  readonly memberId: string;
  /** The stored entry that the command's `entryId` names, if there is one. */
  readonly record: Entry | null;
  readonly cited?: Cited;
}

/** The state after a member's command and the events that lead there, or why not. It changes nothing itself. */
export function decide(state: GameState, command: Command, context: Context): Result | Refusal {
  const { name, body } = command;
  const actor = viewerOf(state, context.memberId);
  if (actor.member.gone) return { code: "not-found" };
  if (!hasRole(actor, COMMANDS[name].role)) return { code: "forbidden" };
  if (touchesClosedScene(state, actor, command, context.record)) return { code: "scene-closed" };
  const tx = new Transaction(FEATURES, state, context, context.memberId, context.record, context.cited);
  const answer = (HANDLERS[name] as Handler<CommandName>)(tx, actor, body);
  if (refused(answer)) return answer;
  takeTurn(tx, actor);
  lowerMaxima(tx, answer);
  settleUnattended(tx, context.memberId);
  lowerMaxima(tx);
  return tx.finish(answer);
}

/** Makes a change that no member asked for into a transaction of its own. */
export function unattended<Rest extends readonly unknown[]>(
  work: (tx: Transaction, ...rest: Rest) => void,
): (state: GameState, world: World, ...rest: Rest) => Result {
  return (state, world, ...rest) => {
    const tx = new Transaction(FEATURES, state, world, null, null);
    work(tx, ...rest);
    lowerMaxima(tx);
    return tx.finish(null);
  };
}

/** Makes a transaction of work that the GM asks for by no command. It answers with what the work made, and the change. */
export function byGm<Input, Made extends object>(
  work: (tx: Transaction, gm: Viewer, input: Input) => Made | Refusal,
): (state: GameState, world: World, memberId: string, input: Input) => { made: Made; result: Result } | Refusal {
  return (state, world, memberId, input) => {
    const gm = viewerOf(state, memberId);
    if (gm.member.gone) return { code: "not-found" };
    if (!gm.gm) return { code: "forbidden" };
    const tx = new Transaction(FEATURES, state, world, memberId, null);
    const made = work(tx, gm, input);
    return refused(made) ? made : { made, result: tx.finish(null) };
  };
}

/**
 * What a correction would do. It draws none of the game's dice, or the GM could look until she liked one. Where a die is
 * needed it tries a bad one and a good one, and tells only what both give.
 */
export function preview(state: GameState, command: Command, context: Context): Preview | Refusal {
  let rolls = false;
  const tryWith = (face: (sides: number) => number): Result | Refusal =>
    decide(state, command, {
      ...context,
      dice: (sides) => {
        rolls = true;
        return face(sides);
      },
    });
  const bad = tryWith(() => 1);
  if (refused(bad)) return bad;
  const good = rolls ? tryWith((sides) => sides - 1) : bad;
  if (refused(good)) return good;

  // An order that the correction sets off may roll too, but on a card of its own.
  const { record } = context;
  const drawsDie = bad.changed.some((card) => card.id === record?.id && diceOn(card) > diceOn(record));
  const [one, other] = [bad, good].map(({ added, id }) => added.find((entry) => entry.id === id));
  const card = drawsDie && one?.kind === "correction" && other?.kind === "correction" ? certain(one, other) : one;
  const [outcome, otherwise] = [bad, good].map((result) => outcomeChange(record, result));
  return {
    ...(outcome && outcome === otherwise && { outcome }),
    card: card ? viewEntry(FEATURES.cards, card, viewerOf(state, context.memberId)) : null,
    drawsDie,
    withdraws: inBoth(surplus(state, bad.state), surplus(state, good.state)),
    asks: inBoth(surplus(bad.state, state), surplus(good.state, state)),
  };
}

function outcomeChange(record: Entry | null, { changed }: Result): Preview["outcome"] {
  const card = changed.find(({ id }) => id === record?.id);
  if (record?.kind !== "task" || card?.kind !== "task") return undefined;
  const [was, is] = [record, card].map(({ posted, revealed }) => (posted ?? revealed?.card)?.id);
  if (was === is) return undefined;
  return !is ? "withdrawn" : was ? "swapped" : "posted";
}

function diceOn(card: Entry): number {
  return card.kind === "task" ? card.dice.length : Number(card.kind === "companion" && Boolean(card.roll?.drawn));
}

function inBoth<Item>(items: readonly Item[], others: readonly Item[]): Item[] {
  return items.filter((item) => others.some((other) => JSON.stringify(other) === JSON.stringify(item)));
}

function certain(one: CorrectionCard, other: CorrectionCard): CorrectionCard {
  return {
    ...one,
    outcome: null,
    dependents: inBoth(one.dependents, other.dependents),
    shifts: inBoth(one.shifts, other.shifts),
    reversals: inBoth(one.reversals, other.reversals),
    health: inBoth(one.health, other.health),
    foes: inBoth(one.foes, other.foes),
    conditions: inBoth(one.conditions, other.conditions),
    actionsReturned: inBoth(one.actionsReturned, other.actionsReturned),
    actionsTaken: inBoth(one.actionsTaken, other.actionsTaken),
  };
}

/** The decisions of one state that the other lacks. One that is closed and asked again of the same people is no change. */
function surplus(state: GameState, other: GameState): DecisionKind[] {
  const left = listOf(other.decisions).map(({ kind, characterIds }) => `${kind} ${characterIds}`);
  return listOf(state.decisions).flatMap(({ kind, characterIds }) => {
    const index = left.indexOf(`${kind} ${characterIds}`);
    if (index >= 0) left.splice(index, 1);
    return index < 0 ? [kind] : [];
  });
}
