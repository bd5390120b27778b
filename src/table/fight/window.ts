import type { Refusal } from "../../contract/refusals.ts";
import { ask, freshDeadline, HOUR } from "../decisions.ts";
import { type Decision, type Fight, fightIn, find, get } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";

// All that lies between two of the GM's posts is one window, which belongs to the players.

export function runningFight({ state }: Turn, sceneId: string): Fight | Refusal {
  return find(state.fights, sceneId) ?? { code: "no-fight" };
}

export function windowDecisions({ state }: Turn, fightId: string): Decision[] {
  return Object.values(state.decisions).filter((decision) => decision.fightId === fightId);
}

/** Those, and whatever else its fighters owe in its scene: an intrusion or an offer, which does not hold it open. */
export function dueWithWindow(turn: Turn, fightId: string): Decision[] {
  return Object.values(turn.state.decisions).filter(
    ({ deadline, entryId, characterIds }) =>
      deadline !== null &&
      turn.entry(entryId)?.sceneId === fightId &&
      characterIds.some((id) => fightIn(turn.state, id, fightId)),
  );
}

export const extendWindow: Handler<"extend-window"> = (turn, _actor, { sceneId, hours }) => {
  const fight = runningFight(turn, sceneId);
  if (refused(fight)) return fight;
  if (fight.deadline === null) return { code: "window-closed" };
  postpone(turn, [fight], dueWithWindow(turn, sceneId), hours * HOUR);
  return null;
};

export function postpone(turn: Turn, fights: readonly Fight[], decisions: readonly Decision[], by: number): void {
  for (const decision of decisions) {
    if (decision.deadline !== null)
      turn.emit({ type: "decision-saved", decision: { ...decision, deadline: decision.deadline + by } });
  }
  for (const fight of fights) {
    if (fight.deadline !== null) turn.emit({ type: "fight-saved", fight: { ...fight, deadline: fight.deadline + by } });
  }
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
