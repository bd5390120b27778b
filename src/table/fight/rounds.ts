import type { Refusal } from "../../contract/refusals.ts";
import { ask, close, decisionsOn, freshDeadline, HOUR, ownDecision } from "../decisions.ts";
import { intrude } from "../intrusion/commands.ts";
import { note } from "../ledger/apply.ts";
import { placeFor } from "../lookup.ts";
import { splitEvenly } from "../recovery/recover.ts";
import { type Decision, type Fight, fightersOf, find, foesOf, get } from "../state.ts";
import { writePost } from "../story/posts.ts";
import { settle } from "../task/settle.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { driftOn } from "../world/gravity.ts";
import { lapseWaits } from "./action.ts";
import { countTurn, endFightConditions } from "./conditions.ts";
import { act } from "./npc-actions.ts";
import { startTurn } from "./positions.ts";
import { bringFoes, enlist } from "./roster.ts";
import { answer } from "./strike.ts";

// A fight's cycle: the GM posts once, and all that lies until her next post is one window, which belongs to the players.

export function runningFight({ state }: Turn, sceneId: string): Fight | Refusal {
  return find(state.fights, sceneId) ?? { code: "no-fight" };
}

export function windowDecisions({ state }: Turn, fightId: string): Decision[] {
  return Object.values(state.decisions).filter((decision) => decision.fightId === fightId);
}

export const startFight: Handler<"start-fight"> = (turn, actor, { sceneId, foes, ...body }) => {
  const place = placeFor(turn, actor, { sceneId, audience: "everyone" }, []);
  if (refused(place)) return place;
  if (find(turn.state.fights, sceneId)) return { code: "fight-running" };
  if (foes.existing.length + foes.groups.length === 0) return { code: "required", field: "foes" };

  const characterIds = [...new Set(body.characterIds)];
  const fight = openWindow(turn, sceneId, 0);
  const problem = enlist(turn, actor, sceneId, characterIds, "characterIds") ?? bringFoes(turn, actor, sceneId, foes);
  if (problem) return problem;
  for (const id of characterIds) ask(turn, "initiative", fight.windowId, [id], { fight });
  return fight.windowId;
};

export const addFoes: Handler<"add-foes"> = (turn, actor, { sceneId, foes }) => {
  const fight = runningFight(turn, sceneId);
  return refused(fight) ? fight : bringFoes(turn, actor, sceneId, foes);
};

export const npcTurn: Handler<"npc-turn"> = (turn, actor, { decisionId, post, foes, actions, intrusions }) => {
  const decision = ownDecision(turn, actor, decisionId, "npc-turn");
  if (refused(decision)) return decision;
  const { sceneId, round } = turn.card(decision.entryId, "round");
  close(turn, decision);
  const fight = openWindow(turn, sceneId, round + 1);
  const fighters = fightersOf(turn.state, sceneId).filter(
    ({ fighter, sheet }) => !fighter?.escaped && sheet.track !== "dead",
  );
  for (const { id } of [...fighters, ...foesOf(turn.state, sceneId)]) countTurn(turn, id);
  for (const { id } of fighters) startTurn(turn, fight, id);

  const posted = post && writePost(turn, actor, { ...post, sceneId });
  if (refused(posted)) return within("post", posted);
  for (const { id } of fighters) driftOn(turn, id, sceneId);
  const problem = bringFoes(turn, actor, sceneId, foes) ?? act(turn, actor, sceneId, actions);
  if (problem) return problem;
  for (const [index, intrusion] of intrusions.entries()) {
    const offered = intrude(turn, actor, { ...intrusion, sceneId });
    if (refused(offered)) return within(`intrusions.${index}`, offered);
  }
  return fight.windowId;
};

export const npcAct: Handler<"npc-act"> = (turn, actor, { sceneId, actions }) => {
  const place = placeFor(turn, actor, { sceneId, audience: "everyone" }, []);
  return refused(place) ? place : act(turn, actor, sceneId, actions);
};

export const extendWindow: Handler<"extend-window"> = (turn, _actor, { sceneId, hours }) => {
  const fight = runningFight(turn, sceneId);
  if (refused(fight)) return fight;
  if (fight.deadline === null) return { code: "window-closed" };
  const deadline = fight.deadline + hours * HOUR;
  turn.emit({ type: "fight-saved", fight: { ...fight, deadline } });
  for (const decision of windowDecisions(turn, sceneId))
    turn.emit({ type: "decision-saved", decision: { ...decision, deadline } });
  return null;
};

export const endFight: Handler<"end-fight"> = (turn, _actor, { sceneId }) => {
  const fight = runningFight(turn, sceneId);
  if (refused(fight)) return fight;
  // Settling a roll may declare an attack, which is then withdrawn in its turn.
  for (let [open] = windowDecisions(turn, sceneId); open; [open] = windowDecisions(turn, sceneId)) withdraw(turn, open);
  close(turn, ...decisionsOn(turn.state, fight.windowId));
  for (const { id } of fightersOf(turn.state, sceneId)) {
    lapseWaits(turn, id);
    endFightConditions(turn, id);
    note(turn, id, "fighter", null);
  }
  for (const { id } of foesOf(turn.state, sceneId)) {
    endFightConditions(turn, id);
    note(turn, id, "foe", null);
  }
  turn.emit({ type: "fight-ended", id: sceneId });
  return roundCard(turn, sceneId, fight.round, true);
};

/** A window that waits for nobody is closed, and the GM is to post. */
export function closeIdleWindows(turn: Turn): void {
  for (const fight of Object.values(turn.state.fights)) {
    if (fight.deadline === null || windowDecisions(turn, fight.id).length > 0) continue;
    turn.emit({ type: "fight-saved", fight: { ...fight, deadline: null } });
    ask(turn, "npc-turn", fight.windowId, []);
  }
}

/** Takes a decision off the table with no answer. A die that has fallen stands. */
export function withdraw(turn: Turn, decision: Decision): void {
  close(turn, decision);
  const card = turn.entry(decision.entryId);
  if (card?.kind === "task") settle(turn, card);
  if (card?.kind === "recovery") splitEvenly(turn, card);
  if (card?.kind === "strike") answer(turn, card, "withdrawn");
  if (card?.kind === "held") turn.write({ ...card, status: "lapsed" });
}

function openWindow(turn: Turn, id: string, round: number): Fight {
  turn.emit({
    type: "fight-saved",
    fight: { id, round, windowId: roundCard(turn, id, round, false), deadline: freshDeadline(turn) },
  });
  return get(turn.state.fights, id);
}

function roundCard(turn: Turn, sceneId: string, round: number, ended: boolean): string {
  return turn.write({ ...turn.stamp({ sceneId, audience: "everyone" }), kind: "round", voided: false, round, ended })
    .id;
}

function within(path: string, refusal: Refusal): Refusal {
  return { ...refusal, field: refusal.field ? `${path}.${refusal.field}` : path };
}
