import { type Attempt, expectation, type Plan, planAttempt } from "../../contract/attempt.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { Commitment } from "../../contract/task.ts";
import type { Terms } from "../entry.ts";
import { modifiersOf } from "../ledger.ts";
import { refused, type Turn } from "../turn.ts";
import { keepOpenRolls } from "./settle.ts";

export interface Intent {
  readonly characterId: string;
  /** As the player knows them, so that no refusal can depend on a secret. */
  readonly terms: Attempt["terms"] & Pick<Terms, "npc">;
  readonly commitment: Commitment;
  readonly retry: boolean;
}

export function knownTerms(terms: Terms): Intent["terms"] {
  return { ...terms, difficulty: terms.disclosure === "open" ? terms.difficulty : null };
}

export function plan(turn: Turn, { characterId, terms, commitment, retry }: Intent): Plan | Refusal {
  const lasting = [...modifiersOf(turn, characterId), ...(terms.npc ? modifiersOf(turn, terms.npc.id) : [])];
  const planned = planAttempt({
    sheet: turn.sheet(characterId),
    settings: turn.state.settings,
    terms,
    lasting,
    commitment,
    retry,
  });
  if (refused(planned)) return planned;
  return planned.emptiesPool && !commitment.emptyPool
    ? { code: "would-empty-pool", field: "commitment.emptyPool" }
    : planned;
}

/** A player's own commitment, made now: it keeps their open roll, and must be what their preview showed. */
export function commit(turn: Turn, intent: Intent): Plan | Refusal {
  const { track } = turn.sheet(intent.characterId);
  keepOpenRolls(turn, intent.characterId);
  const planned = plan(turn, intent);
  const answer = refused(planned) || asPreviewed(planned, intent) ? planned : ({ code: "terms-changed" } as const);
  // The preview could not know that keeping would move the track, and would go on showing the same.
  return refused(answer) && turn.sheet(intent.characterId).track !== track ? { code: "roll-pending" } : answer;
}

function asPreviewed(planned: Plan, { commitment: { expected }, terms }: Intent): boolean {
  if (!expected) return true;
  const { cost, steps, target } = expectation(planned, terms.difficulty !== null);
  return expected.cost === cost && expected.steps === steps && (expected.target === null || expected.target === target);
}
