import { hasCondition } from "../../referee/effects/running.ts";
import { fromCondition } from "../../referee/effects/shorthand.ts";
import { recast } from "../../referee/fights/arrivals.ts";
import { takesPart } from "../../referee/fights/combatants.ts";
import { intrude } from "../intrusions/intrude.ts";
import { changeCombatant, note } from "../ledger/apply.ts";
import { countDown, effectsOn, startEffect } from "../ledger/effects.ts";
import { blowOn, dealWithheld, hit } from "../ledger/harm.ts";
import { lowerMaxima } from "../ledger/maxima.ts";
import { dueOn, fallOnce } from "../ledger/ongoing.ts";
import { ruling } from "../ledger/ruling.ts";
import { find } from "../model/by-id.ts";
import { combatantOf, combatantsOf, companionIn, fightIn, isDead } from "../model/combatants.ts";
import { answering, ask, close, decisionsOn, giveAction, withdraw } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { approvedCharacter, placeAmong, placeFor, visibleNpc } from "../model/lookup.ts";
import { refused, type Transaction, within } from "../model/transaction.ts";
import { lapseWaits } from "../rolls/action.ts";
import { carryOut } from "../rolls/carry-out.ts";
import { commitFor } from "../rolls/commit.ts";
import { writePost } from "../story/posts.ts";
import { dismiss, namelessIn } from "./departed.ts";
import { removeEncounter } from "./encounters.ts";
import { driftOn } from "./movement.ts";
import { declareActions } from "./npc-actions.ts";
import { startTurn } from "./outcomes.ts";
import { taskOf } from "./rolls.ts";
import { bringFoes, enlist } from "./roster.ts";
import { openWindow, roundCard, runningFight, timeRound, windowDecisions } from "./window.ts";

// The GM's side of a fight: its start, one post a round, her rulings, and its end.

export const startFight: Handler<"start-fight"> = (tx, actor, body) => {
  const { sceneId, characterIds, foes, opening, encounterId } = body;
  const place = placeFor(tx, actor, { sceneId, audience: "everyone" }, []);
  if (refused(place)) return place;
  if (find(tx.state.fights, sceneId)) return { code: "fight-running" };
  const sides = [...foes.existing, ...foes.groups].map(({ side = "foes" }) => side);
  if (!sides.includes("foes")) return { code: sides.length > 0 ? "needs-foe" : "required", field: "foes" };

  const gone = encounterId !== null && removeEncounter(tx, encounterId);
  if (gone) return gone;

  const fight = openWindow(tx, sceneId, 0);
  const brought = enlist(tx, actor, sceneId, characterIds, "characterIds") ?? bringFoes(tx, actor, sceneId, foes);
  if (refused(brought)) return brought;
  // An opening window that asks nothing closes at once, and the GM owes her turn.
  if (opening === "ambush") ruling(tx, sceneId, { kind: "ambush" });
  else for (const id of characterIds) ask(tx, "initiative", fight.windowId, [id], { fight });
  if (opening === "rolled") rollAllInitiative(tx, sceneId);
  return fight.windowId;
};

/** fight.initiative, without Effort. Nobody is asked about a reroll, which would cost the wait that this saves. */
function rollAllInitiative(tx: Transaction, sceneId: string): void {
  for (const decision of windowDecisions(tx, sceneId).filter(({ kind }) => kind === "initiative")) {
    const prepared = commitFor(tx, taskOf(tx, decision));
    close(tx, decision);
    if (!refused(prepared)) tx.as("gm", () => carryOut(tx, prepared, { advance: { reroll: false } }));
  }
}

export const addFoes: Handler<"add-foes"> = (tx, actor, { sceneId, foes }) => {
  const fight = runningFight(tx, sceneId);
  const brought = refused(fight) ? fight : bringFoes(tx, actor, sceneId, foes);
  return refused(brought) ? brought : null;
};

export const npcTurn = answering<"npc-turn">("npc-turn", (tx, decision, { post, foes, actions, intrusions }, actor) => {
  const { sceneId, round } = tx.card(decision.entryId, "round");
  close(tx, decision);
  const fight = openWindow(tx, sceneId, round + 1);
  timeRound(tx, fight);
  const present = combatantsOf(tx.state, sceneId).filter((each) => takesPart(each) && !isDead(tx.state, each.id));
  const played = present.filter(({ controllerId }) => controllerId !== null);
  const ongoing = present.flatMap(({ id }) => dueOn(tx, id));
  for (const { id } of present) countDown(tx, id, "npc-turn");
  lowerMaxima(tx);
  for (const { id } of played) startTurn(tx, fight, id);

  const posted = post && writePost(tx, actor, { ...post, sceneId });
  if (refused(posted)) return within("post", posted);
  for (const { id } of played) driftOn(tx, id, sceneId);
  const arrivals = bringFoes(tx, actor, sceneId, foes);
  if (refused(arrivals)) return arrivals;
  const declared = actions.map((action) => recast(action, arrivals));
  const problem = declareActions(tx, actor, sceneId, declared);
  if (problem) return problem;
  const stunned = (fight.lastTurn ?? []).filter(({ npcId }) => hasCondition(effectsOn(tx, npcId), "stunned"));
  tx.emit({ type: "fight-changed", id: sceneId, changes: { lastTurn: [...stunned, ...declared] } });
  for (const [index, intrusion] of intrusions.entries()) {
    const offered = intrude(tx, actor, { ...intrusion, sceneId });
    if (refused(offered)) return within(`intrusions.${index}`, offered);
  }
  // effect.ongoing. Last, since it may draw dice, and so that an NPC whom it fells has still done what the GM wrote.
  for (const due of ongoing) fallOnce(tx, due);
  return fight.windowId;
});

export const npcAct: Handler<"npc-act"> = (tx, actor, { sceneId, actions }) => {
  const place = placeFor(tx, actor, { sceneId, audience: "everyone" }, []);
  return refused(place) ? place : declareActions(tx, actor, sceneId, actions);
};

export const endFight: Handler<"end-fight"> = (tx, _actor, { sceneId, keep }) => {
  const fight = runningFight(tx, sceneId);
  if (refused(fight)) return fight;
  const defences = windowDecisions(tx, sceneId).filter(
    ({ kind }) => kind === "defence" || kind === "companion-defence",
  );
  for (const defence of defences) withdraw(tx, defence);
  // Settling a roll may declare an attack, which is then withdrawn in its turn.
  for (let [open] = windowDecisions(tx, sceneId); open; [open] = windowDecisions(tx, sceneId)) withdraw(tx, open);
  close(tx, ...decisionsOn(tx.state, fight.windowId));
  const nameless = namelessIn(tx, sceneId);
  for (const { id } of combatantsOf(tx.state, sceneId)) {
    lapseWaits(tx, id);
    countDown(tx, id, "fight-end");
    note(tx, id, "combatant", null);
  }
  tx.emit({ type: "fight-ended", id: sceneId });
  const departed = dismiss(tx, nameless, keep);
  return roundCard(tx, sceneId, { round: fight.round, ended: true, ...(departed.length > 0 && { departed }) });
};

export const grant: Handler<"grant"> = (tx, actor, { sceneId, characterId, what }) => {
  const fight = runningFight(tx, sceneId);
  if (refused(fight)) return fight;
  const character = approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  const { name, track } = character.sheet;
  const problem = what === "enlist" ? enlist(tx, actor, sceneId, [characterId], "characterId") : null;
  if (problem) return problem;
  if (!fightIn(tx.state, characterId, sceneId)) return { code: "not-in-fight", field: "characterId", params: { name } };
  if (track === "dead") return { code: "cannot-act", field: "characterId", params: { name } };

  if (what === "action") giveAction(tx, fight, characterId, { manual: true });
  if (what === "reach") startEffect(tx, { sceneId, audience: "everyone" }, characterId, fromCondition("unbound"));
  return ruling(tx, sceneId, { kind: what, character: { id: characterId, name } });
};

/** fight.range */
export const setDistance: Handler<"set-distance"> = (tx, actor, { npcId, characterId, distance }) => {
  const npc = visibleNpc(tx, actor, npcId);
  if (refused(npc)) return npc;
  const { name } = npc;
  const combatant = combatantOf(tx.state, npcId);
  if (!combatant) return { code: "not-in-fight", field: "npcId", params: { name } };
  if (!npc.known) return { code: "npc-hidden", field: "npcId", params: { name } };
  const companion = companionIn(tx.state, characterId ?? undefined);
  const character = characterId === null || companion ? null : approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  const pc = companion ?? (character && { id: character.id, name: character.sheet.name });
  const { distances } = combatant;
  changeCombatant(tx, npcId, pc ? { distances: { ...distances, [pc.id]: distance } } : { distance, distances: {} });
  return ruling(tx, combatant.sceneId, {
    kind: "distance",
    npc: { id: npcId, name },
    character: pc && { id: pc.id, name: pc.name },
    distance,
  });
};

/** Harm that allows no defence. */
export const dealHarm: Handler<"harm"> = (tx, actor, body) => {
  const { characterIds } = body;
  const place = placeAmong(tx, actor, body, characterIds, "characterIds");
  if (refused(place)) return place;
  const hits = characterIds.map((characterId) =>
    hit(tx, place, {
      characterId,
      attacker: null,
      cause: "hazard",
      label: body.label,
      blow: blowOn(tx, characterId, body.harm),
    }),
  );
  return hits[0]?.id ?? null;
};

export const ruleLethal = answering<"rule-lethal">("lethal", (tx, decision, { kill }) => {
  close(tx, decision);
  return dealWithheld(tx, tx.card(decision.entryId, "hit"), !kill).id;
});
