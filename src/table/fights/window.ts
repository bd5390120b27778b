import type { Refusal } from "../../contract/common/refusals.ts";
import { dueWithWindow } from "../../referee/options/decisions.ts";
import { find, get, listOf } from "../model/by-id.ts";
import type { RoundCard } from "../model/cards.ts";
import { controllersOf, foesStand, participant } from "../model/combatants.ts";
import { ask, askAction, close, freshDeadline, HOUR, markDue, ownerOf, type Timed } from "../model/decisions.ts";
import type { TableEvent } from "../model/events.ts";
import type { Handler } from "../model/feature.ts";
import { type Decision, type Excused, type Fight, PACE_ROUNDS } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";

// All that lies between two of the GM's posts is one window, which belongs to the players.

export function runningFight({ state }: Transaction, sceneId: string): Fight | Refusal {
  return find(state.fights, sceneId) ?? { code: "no-fight" };
}

export function windowDecisions({ state }: Timed, fightId: string): Decision[] {
  return listOf(state.decisions).filter((decision) => decision.fightId === fightId);
}

/** All that a fight's combatants owe in its scene, including intrusions and offers, which do not hold the window open. */
function dueIn(tx: Transaction, fightId: string): Decision[] {
  return dueWithWindow(controllersOf(tx.state, fightId).map((id) => participant(tx, id, fightId)));
}

export const extendWindow: Handler<"extend-window"> = (tx, _actor, { sceneId, hours }) => {
  const fight = runningFight(tx, sceneId);
  if (refused(fight)) return fight;
  if (fight.deadline === null) return { code: "window-closed" };
  reschedule(tx, [fight], dueIn(tx, sceneId), (deadline) => deadline + hours * HOUR);
  return null;
};

type Move = (deadline: number) => number;

export function reschedule(
  tx: Transaction,
  fights: readonly Fight[],
  decisions: readonly Decision[],
  move: Move,
): void {
  for (const event of rescheduling(fights, decisions, move)) tx.emit(event);
}

function rescheduling(fights: readonly Fight[], decisions: readonly Decision[], move: Move): TableEvent[] {
  const moved = <Item extends Fight | Decision>(item: Item): Item[] =>
    item.deadline === null || move(item.deadline) === item.deadline ? [] : [{ ...item, deadline: move(item.deadline) }];
  return [
    ...decisions.flatMap(moved).map((decision): TableEvent => ({ type: "decision-saved", decision })),
    ...fights
      .flatMap(moved)
      .map(({ id, deadline }): TableEvent => ({ type: "fight-changed", id, changes: { deadline } })),
  ];
}

/** The events that give each of these a whole window from now. A fight's window has one deadline, so all of it moves. */
export function renewing(game: Timed, decisions: readonly Decision[]): TableEvent[] {
  const fresh = freshDeadline(game);
  const fightIds = [...new Set(decisions.flatMap(({ fightId }) => fightId ?? []))];
  return rescheduling(
    fightIds.map((id) => get(game.state.fights, id)),
    [...decisions.filter(({ fightId }) => fightId === null), ...fightIds.flatMap((id) => windowDecisions(game, id))],
    (deadline) => Math.max(deadline, fresh),
  );
}

/**
 * With no foe standing nobody owes an action, and if a correction or an arrival puts one on its feet in the same window,
 * they owe it again. An action that the GM grants after the last has fallen stays. Says whether it changed anything.
 */
export function syncActionsWithFoes(tx: Transaction, fight: Fight): boolean {
  const { id, excused } = fight;
  if (foesStand(tx.state, id)) {
    if (excused.length === 0) return false;
    tx.emit({ type: "fight-changed", id, changes: { excused: [] } });
    for (const { kind, characterId, companionId } of excused) {
      if (kind === "action") askAction(tx, fight, companionId ?? characterId);
      else ask(tx, kind, fight.windowId, [characterId], { fight });
    }
    return true;
  }
  const justFell = foesStand(tx.opening, id);
  const owed = windowDecisions(tx, id).flatMap((decision): (Excused & { decision: Decision })[] => {
    const { manual, companionId } = decision;
    const kind = decision.kind === "companion-action" ? "action" : decision.kind;
    const needless = (kind === "action" || kind === "initiative") && (justFell || !manual);
    return needless ? [{ kind, characterId: ownerOf(decision), ...(companionId && { companionId }), decision }] : [];
  });
  if (owed.length === 0) return false;
  close(tx, ...owed.map(({ decision }) => decision));
  const more = owed.map(({ decision: _closed, ...excuse }) => excuse);
  tx.emit({ type: "fight-changed", id, changes: { excused: [...excused, ...more] } });
  return true;
}

/** A window that waits for nobody is closed, and the GM is to post. */
export function closeIdleWindows(tx: Transaction): void {
  for (const fight of listOf(tx.state.fights)) {
    if (fight.deadline === null || windowDecisions(tx, fight.id).length > 0) continue;
    tx.emit({ type: "fight-changed", id: fight.id, changes: { deadline: null } });
    ask(tx, "npc-turn", fight.windowId, []);
  }
}

/** The first window starts the fight. */
export function openWindow(tx: Transaction, id: string, round: number): Fight {
  const window = {
    round,
    windowId: roundCard(tx, id, { round, ended: false }),
    deadline: freshDeadline(tx),
    excused: [],
  };
  if (round === 0) tx.emit({ type: "fight-started", fight: { id, ...window, combatants: {} } });
  else tx.emit({ type: "fight-changed", id, changes: window });
  return get(tx.state.fights, id);
}

/** An NPC turn ends the round that the one before it began. No time passes while the game is paused. */
export function timeRound(tx: Transaction, { id, turnAt = null, playOut }: Fight): void {
  const { pausedAt, pace = [] } = tx.state;
  const now = pausedAt ?? tx.world.now;
  // A round that is played out waits for nobody, and a clock that was set back leaves nothing to measure.
  if (!playOut && turnAt !== null && now > turnAt)
    tx.emit({ type: "pace-changed", pace: [...pace, now - turnAt].slice(-PACE_ROUNDS) });
  tx.emit({ type: "fight-changed", id, changes: { turnAt: playOut ? null : now } });
}

export function roundCard(
  tx: Transaction,
  sceneId: string,
  fields: Pick<RoundCard, "round" | "ended" | "departed">,
): string {
  return tx.add({ sceneId, audience: "everyone" }, { kind: "round", ...fields }).id;
}

/** It names its round, so that a stale page cannot close the next window. */
export const closeWindow: Handler<"close-window"> = (tx, _actor, { sceneId, round }) => {
  const fight = runningFight(tx, sceneId);
  if (refused(fight)) return fight;
  if (fight.deadline === null || fight.round !== round) return { code: "window-closed" };
  markDue(tx, [...new Set([...windowDecisions(tx, sceneId), ...dueIn(tx, sceneId)])]);
  return null;
};
