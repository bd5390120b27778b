import type { DecisionKind } from "../contract/views.ts";
import { close, DECISIONS, visibleDecision } from "./decisions.ts";
import { acceptIntrusion } from "./intrusion/intrude.ts";
import { type Decision, find, type GameState } from "./state.ts";
import { endOffer } from "./task/offer.ts";
import { settle } from "./task/settle.ts";
import { type Handler, type Result, refused, Turn, type World } from "./turn.ts";

type Expiring = {
  [Kind in DecisionKind]: (typeof DECISIONS)[Kind]["expires"] extends true ? Kind : never;
}[DecisionKind];

/** Silence spends nothing. */
const DEFAULTS: Readonly<Record<Expiring, (turn: Turn, decision: Decision) => void>> = {
  offer: endOffer,
  reroll: (turn, { entryId }) => settle(turn, turn.card(entryId, "task")),
  "ally-reroll": close,
  intrusion: (turn, { entryId }) => acceptIntrusion(turn, turn.card(entryId, "intrusion"), "defaulted"),
};

function hasDefault(kind: DecisionKind): kind is Expiring {
  return DECISIONS[kind].expires;
}

export function nextDeadline(state: GameState): number | null {
  return state.pausedAt === null ? (byDeadline(state)[0]?.deadline ?? null) : null;
}

/** Applies the default of every decision whose time is up. */
export function expire(state: GameState, world: World): Result {
  const turn = new Turn(state, world, null, null);
  const due = state.pausedAt === null ? byDeadline(state).filter(({ deadline }) => deadline <= world.now) : [];
  for (const { id } of due) {
    // An earlier default may have closed it.
    const decision = find(turn.state.decisions, id);
    if (decision && hasDefault(decision.kind)) DEFAULTS[decision.kind](turn, decision);
  }
  return turn.finish(null);
}

export const settleDecision: Handler<"settle-decision"> = (turn, actor, { decisionId }) => {
  const decision = visibleDecision(turn, actor, decisionId);
  if (refused(decision)) return decision;
  if (!hasDefault(decision.kind)) return { code: "no-default" };
  DEFAULTS[decision.kind](turn, decision);
  return null;
};

export const pauseGame: Handler<"pause-game"> = (turn, _actor, { paused }) => {
  const { pausedAt } = turn.state;
  if (paused === (pausedAt !== null)) return null;
  turn.emit({ type: "pause-changed", pausedAt: paused ? turn.world.now : null });
  if (pausedAt === null) return null;
  for (const decision of byDeadline(turn.state)) {
    const deadline = decision.deadline + turn.world.now - pausedAt;
    turn.emit({ type: "decision-saved", decision: { ...decision, deadline } });
  }
  return null;
};

function byDeadline(state: GameState): (Decision & { readonly deadline: number })[] {
  return Object.values(state.decisions)
    .filter((decision): decision is Decision & { deadline: number } => decision.deadline !== null)
    .sort((a, b) => a.deadline - b.deadline);
}
