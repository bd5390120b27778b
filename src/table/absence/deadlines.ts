import { visibleDecision } from "../decisions.ts";
import { closeIdleWindows, dueWithWindow, postpone, runningFight } from "../fight/window.ts";
import type { Decision, GameState } from "../state.ts";
import { type Handler, type Result, refused, Turn, type World } from "../turn.ts";
import { advance, inPlayOrder } from "./advance.ts";
import { applyDefault, hasDefault } from "./defaults.ts";
import { repeat } from "./repeat.ts";

export function nextDeadline(state: GameState): number | null {
  const deadlines = Object.values(state.decisions).flatMap(({ deadline }) => deadline ?? []);
  return state.pausedAt === null && deadlines.length > 0 ? Math.min(...deadlines) : null;
}

/** Applies the default of every decision whose time is up. */
export function expire(state: GameState, world: World): Result {
  const turn = new Turn(state, world, null, null);
  if (state.pausedAt === null) applyDefaults(turn, ({ deadline }) => deadline !== null && deadline <= world.now);
  closeIdleWindows(turn);
  return turn.finish(null);
}

export const settleDecision: Handler<"settle-decision"> = (turn, actor, { decisionId }) => {
  const decision = visibleDecision(turn, actor, decisionId);
  if (refused(decision)) return decision;
  if (!hasDefault(decision.kind)) return { code: "no-default" };
  applyDefaults(turn, ({ id }) => id === decisionId);
  return null;
};

/** It names its round, so that a stale page cannot close the next window. */
export const closeWindow: Handler<"close-window"> = (turn, _actor, { sceneId, round }) => {
  const fight = runningFight(turn, sceneId);
  if (refused(fight)) return fight;
  if (fight.deadline === null || fight.round !== round) return { code: "window-closed" };
  const due = new Set(dueWithWindow(turn, sceneId).map(({ id }) => id));
  applyDefaults(turn, ({ id, fightId }) => fightId === sceneId || due.has(id));
  return null;
};

export const pauseGame: Handler<"pause-game"> = (turn, _actor, { paused }) => {
  const { pausedAt, decisions, fights } = turn.state;
  if (paused === (pausedAt !== null)) return null;
  turn.emit({ type: "pause-changed", pausedAt: paused ? turn.world.now : null });
  if (pausedAt !== null) postpone(turn, Object.values(fights), Object.values(decisions), turn.world.now - pausedAt);
  return null;
};

/** One at a time, since a default can close other decisions, open new ones that are just as due, or trigger an order. */
function applyDefaults(turn: Turn, due: (decision: Decision) => boolean): void {
  repeat(() => {
    const next = inPlayOrder(turn.state).find(due);
    if (!next) return false;
    applyDefault(turn, next);
    advance(turn);
    return true;
  });
}
