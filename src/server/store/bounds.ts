import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { GameState } from "../../table/index.ts";
import type { Change } from "./log.ts";
import { weightOfState } from "./weight.ts";

// What keeps a game within what an import takes, and quick to load and to show. A game that is past a bound already may
// do whatever takes it no further.

/** Undoes the transaction, for what is only found out once some of it is written. */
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
  // Nobody could be told that a deadline was refused, and nobody is kept from going.
  if (memberId === null || cause === "leave-game" || cause === "remove-member") return null;
  if (result.added.length > 0 && entries > LIMITS.entries)
    return { code: "story-too-long", params: { limit: LIMITS.entries } };
  if (result.state === before) return null;
  const passed = BOUNDS.find(({ limit, of }) => of(result.state) > limit && of(result.state) > of(before));
  return passed ? { code: passed.code, params: { limit: passed.limit } } : null;
}
