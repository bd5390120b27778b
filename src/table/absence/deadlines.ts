import { freshDeadline, visibleDecision } from "../decisions.ts";
import { dueWithWindow, reschedule, runningFight, windowDecisions } from "../fight/window.ts";
import { find, type GameState } from "../state.ts";
import { type Handler, type Result, refused, Turn, type World } from "../turn.ts";
import { advance, callTime } from "./advance.ts";
import { applyDefault, hasDefault, threatBefore } from "./defaults.ts";

/** When `expire` next has something to do. A backlog is due at any time. */
export function nextDeadline({ backlog, pausedAt, decisions }: GameState): number | null {
  if (backlog) return 0;
  const next = Object.values(decisions).reduce((first, { deadline }) => Math.min(first, deadline ?? first), Infinity);
  return pausedAt === null && next < Infinity ? next : null;
}

/** Applies the defaults of the decisions whose time is up. If they are many it leaves a backlog, and is to be called again. */
export function expire(state: GameState, world: World): Result {
  const turn = new Turn(state, world, null, null);
  const due = Object.values(state.decisions).filter(({ deadline }) => deadline !== null && deadline <= world.now);
  if (state.pausedAt === null) callTime(turn, due);
  advance(turn, null);
  return turn.finish(null);
}

/**
 * Keeps the time that each decision had left, across `by` milliseconds in which the game could not be played, or by which
 * the clock was set back. A paused game counts from its pause, and needs nothing.
 */
export function shiftDeadlines(state: GameState, world: World, by: number): Result {
  const turn = new Turn(state, world, null, null);
  // One that this would leave overdue may have been set by a clock that was right all along.
  const move = (deadline: number): number =>
    by > 0 || deadline + by > world.now ? deadline + by : Math.min(deadline, freshDeadline(turn));
  if (state.pausedAt === null) moveEveryDeadline(turn, move);
  return turn.finish(null);
}

export const settleDecision: Handler<"settle-decision"> = (turn, actor, { decisionId }) => {
  const decision = visibleDecision(turn, actor, decisionId);
  if (refused(decision)) return decision;
  if (!hasDefault(decision.kind)) return { code: "no-default" };
  // A blow met on the way may cost the action, as one that stuns does.
  while (find(turn.state.decisions, decisionId)) applyDefault(turn, threatBefore(turn.state, decision) ?? decision);
  return null;
};

/** It names its round, so that a stale page cannot close the next window. */
export const closeWindow: Handler<"close-window"> = (turn, _actor, { sceneId, round }) => {
  const fight = runningFight(turn, sceneId);
  if (refused(fight)) return fight;
  if (fight.deadline === null || fight.round !== round) return { code: "window-closed" };
  callTime(turn, [...new Set([...windowDecisions(turn, sceneId), ...dueWithWindow(turn, sceneId)])]);
  return null;
};

export const pauseGame: Handler<"pause-game"> = (turn, _actor, { paused }) => {
  const { pausedAt } = turn.state;
  if (paused === (pausedAt !== null)) return null;
  turn.emit({ type: "pause-changed", pausedAt: paused ? turn.world.now : null });
  if (pausedAt !== null) moveEveryDeadline(turn, (deadline) => deadline + turn.world.now - pausedAt);
  return null;
};

function moveEveryDeadline(turn: Turn, move: (deadline: number) => number): void {
  reschedule(turn, Object.values(turn.state.fights), Object.values(turn.state.decisions), move);
}
