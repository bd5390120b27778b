import type { Refusal } from "../contract/refusals.ts";
import type { DecisionKind } from "../contract/views.ts";
import { type Decision, find, type GameState } from "./state.ts";
import type { Turn } from "./turn.ts";
import { canSeeDecision, owns, type Viewer } from "./view/viewer.ts";

/** Whether the table waits for each kind, and whether it has a default and so a deadline. The GM's have none. */
export const DECISIONS = {
  offer: { blocking: true, expires: true },
  reroll: { blocking: true, expires: true },
  "ally-reroll": { blocking: true, expires: true },
  intrusion: { blocking: true, expires: true },
  proposal: { blocking: true, expires: false },
  "sheet-review": { blocking: true, expires: false },
  "sheet-returned": { blocking: false, expires: false },
  effect: { blocking: false, expires: false },
  gift: { blocking: false, expires: false },
  "free-intrusion": { blocking: false, expires: false },
} as const satisfies Record<DecisionKind, { blocking: boolean; expires: boolean }>;

const HOUR = 3_600_000;

/** No time passes while the game is paused; resuming moves every deadline on by the length of the pause. */
export function freshDeadline({ state, world }: Turn): number {
  return (state.pausedAt ?? world.now) + state.settings.windowHours * HOUR;
}

/** Opens a decision on a card. With no characters it is the GM's. */
export function ask(
  turn: Turn,
  kind: DecisionKind,
  entryId: string,
  characterIds: readonly string[],
  alsoHolds: string | null = null,
): void {
  const deadline = DECISIONS[kind].expires ? freshDeadline(turn) : null;
  turn.emit({
    type: "decision-saved",
    decision: { id: turn.world.newId(), kind, entryId, alsoHolds, characterIds, deadline },
  });
}

export function close(turn: Turn, ...decisions: readonly Decision[]): void {
  for (const { id } of decisions) turn.emit({ type: "decision-closed", id });
}

/** Takes one character off a decision that several were asked. */
export function excuse(turn: Turn, decision: Decision, characterId: string): void {
  const characterIds = decision.characterIds.filter((id) => id !== characterId);
  if (characterIds.length === 0) close(turn, decision);
  else turn.emit({ type: "decision-saved", decision: { ...decision, characterIds } });
}

/** The open decisions on a card: those of the given kinds, or all. */
export function decisionsOn(state: GameState, entryId: string, ...kinds: readonly DecisionKind[]): Decision[] {
  return Object.values(state.decisions).filter(
    (decision) => decision.entryId === entryId && (kinds.length === 0 || kinds.includes(decision.kind)),
  );
}

/** One that the actor cannot see answers as a closed one does. */
export function visibleDecision({ state }: Turn, actor: Viewer, id: string, kind?: DecisionKind): Decision | Refusal {
  const decision = find(state.decisions, id);
  const open = decision && (kind === undefined || decision.kind === kind) && canSeeDecision(state, actor, decision);
  return open ? decision : { code: "decision-closed" };
}

/** A decision that is the actor's to answer; where several characters were asked, as `characterId`. */
export function ownDecision(
  turn: Turn,
  actor: Viewer,
  id: string,
  kind: DecisionKind,
  characterId?: string,
): Decision | Refusal {
  const decision = visibleDecision(turn, actor, id, kind);
  if ("code" in decision) return decision;
  if (characterId === undefined) return owns(actor, decision) ? decision : { code: "forbidden" };
  if (!actor.readerIds.includes(characterId)) return { code: "forbidden" };
  return decision.characterIds.includes(characterId) ? decision : { code: "decision-closed" };
}
