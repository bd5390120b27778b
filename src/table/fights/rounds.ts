import type { Refusal } from "../../contract/common/refusals.ts";
import { recast } from "../../referee/rolls/arrivals.ts";
import { takesPart } from "../../referee/rolls/foes.ts";
import { intrude } from "../intrusions/intrude.ts";
import { note } from "../ledger/apply.ts";
import { countDown } from "../ledger/effects.ts";
import { combatantsOf, isDead } from "../model/combatants.ts";
import { ask, close, decisionsOn, ownDecision, withdraw } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { placeFor } from "../model/lookup.ts";
import { find } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { lapseWaits } from "../rolls/action.ts";
import { writePost } from "../story/posts.ts";
import { driftOn } from "./movement.ts";
import { act } from "./npc-actions.ts";
import { startTurn } from "./positions.ts";
import { bringFoes, enlist } from "./roster.ts";
import { openWindow, roundCard, runningFight, windowDecisions } from "./window.ts";

// The GM's side of a fight: its start, one post a round, and its end.

export const startFight: Handler<"start-fight"> = (tx, actor, { sceneId, characterIds, foes }) => {
  const place = placeFor(tx, actor, { sceneId, audience: "everyone" }, []);
  if (refused(place)) return place;
  if (find(tx.state.fights, sceneId)) return { code: "fight-running" };
  if (foes.existing.length + foes.groups.length === 0) return { code: "required", field: "foes" };

  const fight = openWindow(tx, sceneId, 0);
  const brought = enlist(tx, actor, sceneId, characterIds, "characterIds") ?? bringFoes(tx, actor, sceneId, foes);
  if (refused(brought)) return brought;
  for (const id of characterIds) ask(tx, "initiative", fight.windowId, [id], { fight });
  return fight.windowId;
};

export const addFoes: Handler<"add-foes"> = (tx, actor, { sceneId, foes }) => {
  const fight = runningFight(tx, sceneId);
  const brought = refused(fight) ? fight : bringFoes(tx, actor, sceneId, foes);
  return refused(brought) ? brought : null;
};

export const npcTurn: Handler<"npc-turn"> = (tx, actor, { decisionId, post, foes, actions, intrusions }) => {
  const decision = ownDecision(tx, actor, decisionId, "npc-turn");
  if (refused(decision)) return decision;
  const { sceneId, round } = tx.card(decision.entryId, "round");
  close(tx, decision);
  const fight = openWindow(tx, sceneId, round + 1);
  const present = combatantsOf(tx.state, sceneId).filter((each) => takesPart(each) && !isDead(tx.state, each.id));
  const played = present.filter(({ controllerId }) => controllerId !== null);
  for (const { id } of present) countDown(tx, id, "npc-turn");
  for (const { id } of played) startTurn(tx, fight, id);

  const posted = post && writePost(tx, actor, { ...post, sceneId });
  if (refused(posted)) return within("post", posted);
  for (const { id } of played) driftOn(tx, id, sceneId);
  const arrivals = bringFoes(tx, actor, sceneId, foes);
  if (refused(arrivals)) return arrivals;
  const declared = actions.map((action) => recast(action, arrivals));
  const problem = tx.inBulk(() => act(tx, actor, sceneId, declared));
  if (problem) return problem;
  for (const [index, intrusion] of intrusions.entries()) {
    const offered = intrude(tx, actor, { ...intrusion, sceneId });
    if (refused(offered)) return within(`intrusions.${index}`, offered);
  }
  return fight.windowId;
};

export const npcAct: Handler<"npc-act"> = (tx, actor, { sceneId, actions }) => {
  const place = placeFor(tx, actor, { sceneId, audience: "everyone" }, []);
  return refused(place) ? place : tx.inBulk(() => act(tx, actor, sceneId, actions));
};

export const endFight: Handler<"end-fight"> = (tx, _actor, { sceneId }) => {
  const fight = runningFight(tx, sceneId);
  if (refused(fight)) return fight;
  const defences = windowDecisions(tx, sceneId).filter(({ kind }) => kind === "defence");
  tx.inBulk(() => {
    for (const defence of defences) withdraw(tx, defence);
  });
  // Settling a roll may declare an attack, which is then withdrawn in its turn.
  for (let [open] = windowDecisions(tx, sceneId); open; [open] = windowDecisions(tx, sceneId)) withdraw(tx, open);
  close(tx, ...decisionsOn(tx.state, fight.windowId));
  for (const { id } of combatantsOf(tx.state, sceneId)) {
    lapseWaits(tx, id);
    countDown(tx, id, "fight-end");
    note(tx, id, "combatant", null);
  }
  tx.emit({ type: "fight-ended", id: sceneId });
  return roundCard(tx, sceneId, fight.round, true);
};

function within(path: string, refusal: Refusal): Refusal {
  return { ...refusal, field: refusal.field ? `${path}.${refusal.field}` : path };
}
