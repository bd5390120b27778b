import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { Gauge } from "../../referee/text/json.ts";
import { COLLECTIONS, type GameState, type Result, select, touchedBy } from "../../table/index.ts";
import type { Change } from "./log.ts";

// What keeps a game within what an import takes, and quick to load and to show. A game that is past a bound already may
// do whatever takes it no further.

/** Thrown to roll a transaction back when a change turns out to pass a bound after some of it is written. */
export class Outgrown extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.code);
    this.refusal = refusal;
  }
}

interface Bound extends Refusal {
  readonly limit: number;
  readonly of: (state: GameState) => number;
}

const BOUNDS: readonly Bound[] = [
  { code: "too-many-members", limit: LIMITS.members, of: ({ members }) => weightOfAll(members).parts },
  { code: "too-many-decisions", limit: LIMITS.decisions, of: ({ decisions }) => weightOfAll(decisions).parts },
  // A correction can bring back those that left with a fight.
  { code: "too-many", limit: LIMITS.npcs, of: ({ npcs }) => weightOfAll(npcs).parts },
  { code: "game-too-large", limit: LIMITS.stateBytes, of: (state) => weightOfState(state).bytes },
  { code: "game-too-large", limit: LIMITS.stateValues, of: (state) => weightOfState(state).values },
  { code: "game-too-large", limit: LIMITS.partValues, of: (state) => LIMITS.partValues + weightOfState(state).excess },
];

/** `entries` is how many the game has with this change. */
export function checkBounds(before: GameState, { cause, memberId, result }: Change, entries: number): Refusal | null {
  reweigh(before, result);
  // A deadline has nobody to be refused to, and leaving a game is always allowed.
  if (memberId === null || cause === "leave-game" || cause === "remove-member") return null;
  if (result.added.length > 0 && entries > LIMITS.entries)
    return { code: "story-too-long", params: { limit: LIMITS.entries } };
  if (result.state === before) return null;
  const passed = BOUNDS.find(({ limit, of }) => of(result.state) > limit && of(result.state) > of(before));
  return passed ? { code: passed.code, params: { limit: passed.limit } } : null;
}

/** The size of some parts of a state as JSON. `excess` is the values that they have past the limit for one part. */
type Weight = Readonly<Record<"parts" | "bytes" | "values" | "excess", number>>;

type Parts = Readonly<Record<string, object>>;

const NOTHING: Weight = { parts: 0, bytes: 0, values: 0, excess: 0 };

// A state shares all that did not change with the one before it, so each thing is weighed once.
const weights = new WeakMap<object, Weight>();

function remembered(thing: object, weigh: () => Weight): Weight {
  const weight = weights.get(thing) ?? weigh();
  weights.set(thing, weight);
  return weight;
}

export function weightOf(part: object): Weight {
  return remembered(part, () => {
    const json = Buffer.from(JSON.stringify(part));
    const { values } = new Gauge().read(json);
    return { parts: 1, bytes: json.length, values, excess: Math.max(0, values - LIMITS.partValues) };
  });
}

function weightOfAll(parts: Parts): Weight {
  return remembered(parts, () => total(Object.values(parts).map(weightOf)));
}

/** Weighs only its collections, the stash and the encounters. The rest is small, and bounded by its schemas. */
export function weightOfState(state: GameState): Weight {
  return total([
    ...COLLECTIONS.map((name) => weightOfAll(state[name])),
    state.stash ? weightOf(state.stash) : NOTHING,
    ...[...(state.encounters ?? []), ...(state.postsAhead ?? [])].map(weightOf),
  ]);
}

/** Works out the new state's weight from the parts that a change touched, so that the others are not added up again. */
function reweigh(before: GameState, { state, events }: Result): void {
  const touched = touchedBy(events);
  for (const name of COLLECTIONS) {
    const weigh = (parts: Parts): Weight => total(select(parts, touched[name]).map(weightOf));
    remembered(state[name], () => add(add(weightOfAll(before[name]), weigh(before[name]), -1), weigh(state[name])));
  }
}

function total(all: readonly Weight[]): Weight {
  return all.reduce((sum, weight) => add(sum, weight), NOTHING);
}

function add(sum: Weight, { parts, bytes, values, excess }: Weight, times = 1): Weight {
  return {
    parts: sum.parts + times * parts,
    bytes: sum.bytes + times * bytes,
    values: sum.values + times * values,
    excess: sum.excess + times * excess,
  };
}
