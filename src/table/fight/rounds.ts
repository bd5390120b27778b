import type { Refusal } from "../../contract/common/refusals.ts";
import { recast } from "../../referee/rolls/arrivals.ts";
import { withdraw } from "../absence/withdraw.ts";
import { ask, close, decisionsOn, ownDecision } from "../decisions.ts";
import { intrude } from "../intrusion/commands.ts";
import { note } from "../ledger/apply.ts";
import { placeFor } from "../lookup.ts";
import { fightersOf, find, foesOf } from "../state.ts";
import { writePost } from "../story/posts.ts";
import { type Handler, refused } from "../turn.ts";
import { driftOn } from "../world/gravity.ts";
import { lapseWaits } from "./action.ts";
import { countTurn, endFightConditions } from "./conditions.ts";
import { act } from "./npc-actions.ts";
import { startTurn } from "./positions.ts";
import { bringFoes, enlist } from "./roster.ts";
import { openWindow, roundCard, runningFight, windowDecisions } from "./window.ts";

// The GM's side of a fight: its start, one post a round, and its end.

export const startFight: Handler<"start-fight"> = (turn, actor, { sceneId, characterIds, foes }) => {
  const place = placeFor(turn, actor, { sceneId, audience: "everyone" }, []);
  if (refused(place)) return place;
  if (find(turn.state.fights, sceneId)) return { code: "fight-running" };
  if (foes.existing.length + foes.groups.length === 0) return { code: "required", field: "foes" };

  const fight = openWindow(turn, sceneId, 0);
  const brought = enlist(turn, actor, sceneId, characterIds, "characterIds") ?? bringFoes(turn, actor, sceneId, foes);
  if (refused(brought)) return brought;
  for (const id of characterIds) ask(turn, "initiative", fight.windowId, [id], { fight });
  return fight.windowId;
};

export const addFoes: Handler<"add-foes"> = (turn, actor, { sceneId, foes }) => {
  const fight = runningFight(turn, sceneId);
  const brought = refused(fight) ? fight : bringFoes(turn, actor, sceneId, foes);
  return refused(brought) ? brought : null;
};

export const npcTurn: Handler<"npc-turn"> = (turn, actor, { decisionId, post, foes, actions, intrusions }) => {
  const decision = ownDecision(turn, actor, decisionId, "npc-turn");
  if (refused(decision)) return decision;
  const { sceneId, round } = turn.card(decision.entryId, "round");
  close(turn, decision);
  const fight = openWindow(turn, sceneId, round + 1);
  const fighters = fightersOf(turn.state, sceneId).filter(
    ({ fighter, sheet }) => !fighter.escaped && sheet.track !== "dead",
  );
  for (const { id } of [...fighters, ...foesOf(turn.state, sceneId)]) countTurn(turn, id);
  for (const { id } of fighters) startTurn(turn, fight, id);

  const posted = post && writePost(turn, actor, { ...post, sceneId });
  if (refused(posted)) return within("post", posted);
  for (const { id } of fighters) driftOn(turn, id, sceneId);
  const arrivals = bringFoes(turn, actor, sceneId, foes);
  if (refused(arrivals)) return arrivals;
  const declared = actions.map((action) => recast(action, arrivals));
  const problem = turn.inBulk(() => act(turn, actor, sceneId, declared));
  if (problem) return problem;
  for (const [index, intrusion] of intrusions.entries()) {
    const offered = intrude(turn, actor, { ...intrusion, sceneId });
    if (refused(offered)) return within(`intrusions.${index}`, offered);
  }
  return fight.windowId;
};

export const npcAct: Handler<"npc-act"> = (turn, actor, { sceneId, actions }) => {
  const place = placeFor(turn, actor, { sceneId, audience: "everyone" }, []);
  return refused(place) ? place : turn.inBulk(() => act(turn, actor, sceneId, actions));
};

export const endFight: Handler<"end-fight"> = (turn, _actor, { sceneId }) => {
  const fight = runningFight(turn, sceneId);
  if (refused(fight)) return fight;
  const defences = windowDecisions(turn, sceneId).filter(({ kind }) => kind === "defence");
  turn.inBulk(() => {
    for (const defence of defences) withdraw(turn, defence);
  });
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

function within(path: string, refusal: Refusal): Refusal {
  return { ...refusal, field: refusal.field ? `${path}.${refusal.field}` : path };
}
