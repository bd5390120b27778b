import type { Refusal } from "../../contract/common/refusals.ts";
import { ask, close, DECISIONS, freshDeadline, HOUR, ownerOf, type Timed } from "../decisions.ts";
import type { TableEvent } from "../events.ts";
import { type Decision, type Excused, type Fight, fightIn, find, foesStand, get } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";

// All that lies between two of the GM's posts is one window, which belongs to the players.

export function runningFight({ state }: Turn, sceneId: string): Fight | Refusal {
  return find(state.fights, sceneId) ?? { code: "no-fight" };
}

export function windowDecisions({ state }: Timed, fightId: string): Decision[] {
  return Object.values(state.decisions).filter((decision) => decision.fightId === fightId);
}

/** Those, and whatever else its fighters owe in its scene: an intrusion or an offer, which does not hold it open. */
export function dueWithWindow(turn: Turn, fightId: string): Decision[] {
  return Object.values(turn.state.decisions).filter(
    ({ kind, deadline, entryId, characterIds }) =>
      deadline !== null &&
      DECISIONS[kind].blocking &&
      turn.entry(entryId)?.sceneId === fightId &&
      characterIds.some((id) => fightIn(turn.state, id, fightId)),
  );
}

export const extendWindow: Handler<"extend-window"> = (turn, _actor, { sceneId, hours }) => {
  const fight = runningFight(turn, sceneId);
  if (refused(fight)) return fight;
  if (fight.deadline === null) return { code: "window-closed" };
  reschedule(turn, [fight], dueWithWindow(turn, sceneId), (deadline) => deadline + hours * HOUR);
  return null;
};

type Move = (deadline: number) => number;

export function reschedule(turn: Turn, fights: readonly Fight[], decisions: readonly Decision[], move: Move): void {
  turn.inBulk(() => {
    for (const event of rescheduling(fights, decisions, move)) turn.emit(event);
  });
}

function rescheduling(fights: readonly Fight[], decisions: readonly Decision[], move: Move): TableEvent[] {
  const moved = <Item extends Fight | Decision>(item: Item): Item[] =>
    item.deadline === null || move(item.deadline) === item.deadline ? [] : [{ ...item, deadline: move(item.deadline) }];
  return [
    ...decisions.flatMap(moved).map((decision): TableEvent => ({ type: "decision-saved", decision })),
    ...fights.flatMap(moved).map((fight): TableEvent => ({ type: "fight-saved", fight })),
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
export function followFoes(turn: Turn, fight: Fight): boolean {
  const { excused = [], ...rest } = fight;
  if (foesStand(turn.state, fight.id)) {
    if (excused.length === 0) return false;
    turn.emit({ type: "fight-saved", fight: rest });
    for (const { kind, characterId } of excused) ask(turn, kind, fight.windowId, [characterId], { fight });
    return true;
  }
  const justFell = foesStand(turn.opening, fight.id);
  const owed = windowDecisions(turn, fight.id).flatMap((decision): (Excused & { decision: Decision })[] => {
    const { kind, manual } = decision;
    const needless = (kind === "action" || kind === "initiative") && (justFell || !manual);
    return needless ? [{ kind, characterId: ownerOf(decision), decision }] : [];
  });
  if (owed.length === 0) return false;
  close(turn, ...owed.map(({ decision }) => decision));
  const more = owed.map(({ kind, characterId }) => ({ kind, characterId }));
  turn.emit({ type: "fight-saved", fight: { ...fight, excused: [...excused, ...more] } });
  return true;
}

/** A window that waits for nobody is closed, and the GM is to post. */
export function closeIdleWindows(turn: Turn): void {
  for (const fight of Object.values(turn.state.fights)) {
    if (fight.deadline === null || windowDecisions(turn, fight.id).length > 0) continue;
    turn.emit({ type: "fight-saved", fight: { ...fight, deadline: null } });
    ask(turn, "npc-turn", fight.windowId, []);
  }
}

export function openWindow(turn: Turn, id: string, round: number): Fight {
  turn.emit({
    type: "fight-saved",
    fight: { id, round, windowId: roundCard(turn, id, round, false), deadline: freshDeadline(turn) },
  });
  return get(turn.state.fights, id);
}

export function roundCard(turn: Turn, sceneId: string, round: number, ended: boolean): string {
  return turn.write({ ...turn.stamp({ sceneId, audience: "everyone" }), kind: "round", voided: false, round, ended })
    .id;
}
