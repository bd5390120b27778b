import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { Gauge } from "../../referee/text/json.ts";
import type { GameState } from "../../table/index.ts";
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
  { code: "too-many-members", limit: LIMITS.members, of: ({ members }) => Object.keys(members).length },
  { code: "too-many-decisions", limit: LIMITS.decisions, of: ({ decisions }) => Object.keys(decisions).length },
  { code: "game-too-large", limit: LIMITS.stateBytes, of: (state) => weightOfState(state).bytes },
  { code: "game-too-large", limit: LIMITS.stateValues, of: (state) => weightOfState(state).values },
  { code: "game-too-large", limit: LIMITS.partValues, of: (state) => weightOfState(state).part },
];

/** `entries` is how many the game has with this change. */
export function checkBounds(before: GameState, { cause, memberId, result }: Change, entries: number): Refusal | null {
  // A deadline has nobody to be refused to, and leaving a game is always allowed.
  if (memberId === null || cause === "leave-game" || cause === "remove-member") return null;
  if (result.added.length > 0 && entries > LIMITS.entries)
    return { code: "story-too-long", params: { limit: LIMITS.entries } };
  if (result.state === before) return null;
  const passed = BOUNDS.find(({ limit, of }) => of(result.state) > limit && of(result.state) > of(before));
  return passed ? { code: passed.code, params: { limit: passed.limit } } : null;
}

/** The fields of a state that hold its parts, by id. */
export const COLLECTIONS = ["members", "scenes", "characters", "npcs", "fights", "decisions", "open"] as const;

/** The size of something as JSON. */
interface Weight {
  readonly bytes: number;
  readonly values: number;
  /** The values of the heaviest part in it. */
  readonly part: number;
}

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
    return { bytes: json.length, values, part: values };
  });
}

/** Weighs only its collections. The rest is small, and bounded by its schemas. */
export function weightOfState(state: GameState): Weight {
  const collections = COLLECTIONS.map((name) => state[name]);
  return total(collections.map((parts) => remembered(parts, () => total(Object.values(parts).map(weightOf)))));
}

function total(all: readonly Weight[]): Weight {
  const sum = { bytes: 0, values: 0, part: 0 };
  for (const { bytes, values, part } of all) {
    sum.bytes += bytes;
    sum.values += values;
    sum.part = Math.max(sum.part, part);
  }
  return sum;
}
