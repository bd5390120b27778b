import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { Gauge } from "../../referee/text/json.ts";
import { COLLECTIONS, type GameState } from "../../table/index.ts";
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

const COUNTS = [
  { code: "too-many-members", limit: LIMITS.members, name: "members" },
  { code: "too-many-decisions", limit: LIMITS.decisions, name: "decisions" },
  // A correction can bring back those that left with a fight.
  { code: "too-many", limit: LIMITS.npcs, name: "npcs" },
] as const;

const SIZES = [
  { limit: LIMITS.stateBytes, of: ({ bytes }: Weight) => bytes },
  { limit: LIMITS.stateValues, of: ({ values }: Weight) => values },
  { limit: LIMITS.partValues, of: ({ excess }: Weight) => LIMITS.partValues + excess },
] as const;

/** `entries` is how many the game has with this change, and `logged` the bytes of its events. */
export function checkBounds(before: GameState, change: Change, entries: number, logged: number): Refusal | null {
  const { cause, memberId, result } = change;
  const { state } = result;
  const { weight, room } = weighings.get(before) ?? weigh(before);
  if (logged <= room) weighings.set(state, { weight, room: room - logged });
  // A deadline has nobody to be refused to, and leaving a game is always allowed.
  if (memberId === null || cause === "leave-game" || cause === "remove-member") return null;
  if (result.added.length > 0 && entries > LIMITS.entries)
    return { code: "story-too-long", params: { limit: LIMITS.entries } };

  for (const { code, limit, name } of COUNTS) {
    const count = state[name] === before[name] ? 0 : Object.keys(state[name]).length;
    if (count > limit && count > Object.keys(before[name]).length) return { code, params: { limit } };
  }
  if (logged <= room) return null;
  const after = weigh(state).weight;
  const passed = SIZES.find(({ limit, of }) => of(after) > limit && of(after) > of(weigh(before).weight));
  return passed ? { code: "game-too-large", params: { limit: passed.limit } } : null;
}

/** The size of some parts of a state as JSON. `excess` is the values that they have past the limit for one part. */
type Weight = Readonly<Record<"bytes" | "values" | "excess", number>>;

/** A state grows only by what its events hold. So it passes no limit until `room` more bytes of them are logged. */
interface Weighing {
  readonly weight: Weight;
  readonly room: number;
}

const weighings = new WeakMap<GameState, Weighing>();

// A state shares all that did not change with the one before it, so each part is weighed once.
const weights = new WeakMap<object, Weight>();

export function weightOf(part: object): Weight {
  const known = weights.get(part);
  if (known) return known;
  const json = Buffer.from(JSON.stringify(part));
  const { values } = new Gauge().read(json);
  const weight = { bytes: json.length, values, excess: Math.max(0, values - LIMITS.partValues) };
  weights.set(part, weight);
  return weight;
}

/** As of its last weighing, which is at most 100 kB of events ago. */
export function weightOfState(state: GameState): Weight {
  return (weighings.get(state) ?? weigh(state)).weight;
}

/** Weighs only its collections, the stash and the lists. The rest is small, and bounded by its schemas. */
function weigh(state: GameState): Weighing {
  const { stash, encounters = [], postsAhead = [] } = state;
  const parts = COLLECTIONS.flatMap((name) => Object.values<object>(state[name]));
  let [bytes, values, excess, largest] = [0, 0, 0, 0];
  for (const part of parts.concat(stash ?? [], encounters, postsAhead)) {
    const weight = weightOf(part);
    bytes += weight.bytes;
    values += weight.values;
    excess += weight.excess;
    largest = Math.max(largest, weight.values);
  }
  // A value takes at least two bytes of an event, and a byte of one is at most two of the state, as an id that is also a key.
  const spareValues = Math.min(LIMITS.stateValues - values, LIMITS.partValues - largest);
  const weighing = {
    weight: { bytes, values, excess },
    room: Math.min(2 * spareValues, (LIMITS.stateBytes - bytes) / 2),
  };
  weighings.set(state, weighing);
  return weighing;
}
