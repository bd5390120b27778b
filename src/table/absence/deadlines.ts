import { hasDefault } from "../../referee/options/decisions.ts";
import { reschedule } from "../fights/window.ts";
import { callTime, freshDeadline, visibleDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { find, type GameState } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { advance } from "./advance.ts";
import { applyDefault, threatBefore } from "./defaults.ts";

/** When `applyDeadlines` next has something to do. A backlog is due at any time. */
export function nextDeadline({ backlog, pausedAt, decisions }: GameState): number | null {
  if (backlog) return 0;
  const next = Object.values(decisions).reduce((first, { deadline }) => Math.min(first, deadline ?? first), Infinity);
  return pausedAt === null && next < Infinity ? next : null;
}

/** Applies the defaults of the decisions whose time is up. If they are many it leaves a backlog, and is to be called again. */
export function applyDeadlines(tx: Transaction): void {
  const { state, world } = tx;
  const due = Object.values(state.decisions).filter(({ deadline }) => deadline !== null && deadline <= world.now);
  if (state.pausedAt === null) callTime(tx, due);
  advance(tx, null);
}

/**
 * Keeps the time that each decision had left, across `by` milliseconds in which the game could not be played, or by which
 * the clock was set back. A paused game counts from its pause, and needs nothing.
 */
export function keepTimeLeft(tx: Transaction, by: number): void {
  const { state, world } = tx;
  // One that this would leave overdue may have been set by a clock that was right all along.
  const move = (deadline: number): number =>
    by > 0 || deadline + by > world.now ? deadline + by : Math.min(deadline, freshDeadline(tx));
  if (state.pausedAt === null) moveEveryDeadline(tx, move);
}

export const settleDecision: Handler<"settle-decision"> = (tx, actor, { decisionId }) => {
  const decision = visibleDecision(tx, actor, decisionId);
  if (refused(decision)) return decision;
  if (!hasDefault(decision.kind)) return { code: "no-default" };
  // A blow met on the way may cost the action, as one that stuns does.
  while (find(tx.state.decisions, decisionId)) applyDefault(tx, threatBefore(tx, decision) ?? decision);
  return null;
};

export const pauseGame: Handler<"pause-game"> = (tx, _actor, { paused }) => {
  const { pausedAt } = tx.state;
  if (paused === (pausedAt !== null)) return null;
  tx.emit({ type: "pause-changed", pausedAt: paused ? tx.world.now : null });
  if (pausedAt !== null) moveEveryDeadline(tx, (deadline) => deadline + tx.world.now - pausedAt);
  return null;
};

function moveEveryDeadline(tx: Transaction, move: (deadline: number) => number): void {
  reschedule(tx, Object.values(tx.state.fights), Object.values(tx.state.decisions), move);
}
