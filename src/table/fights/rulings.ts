import { fromCondition } from "../../referee/effects/shorthand.ts";
import { blowAt } from "../../referee/rolls/harm.ts";
import { changeCombatant } from "../ledger/apply.ts";
import { startEffect } from "../ledger/effects.ts";
import { dealWithheld, hit } from "../ledger/harm.ts";
import { ruling } from "../ledger/ruling.ts";
import { combatantOf, fightIn } from "../model/combatants.ts";
import { close, giveAction, ownDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { approvedCharacter, placeAmong, visibleNpc } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { enlist } from "./roster.ts";
import { runningFight } from "./window.ts";

// The engine referees, but the GM rules, each time in plain view.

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
  const pc = characterId === null ? null : approvedCharacter(tx, actor, characterId);
  if (refused(pc)) return pc;
  const { distances } = combatant;
  changeCombatant(tx, npcId, pc ? { distances: { ...distances, [pc.id]: distance } } : { distance, distances: {} });
  return ruling(tx, combatant.sceneId, {
    kind: "distance",
    npc: { id: npcId, name },
    character: pc && { id: pc.id, name: pc.sheet.name },
    distance,
  });
};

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
      blow: blowAt(tx.sheet(characterId), body.harm),
    }),
  );
  return hits[0]?.id ?? null;
};

export const ruleLethal: Handler<"rule-lethal"> = (tx, actor, { decisionId, kill }) => {
  const decision = ownDecision(tx, actor, decisionId, "lethal");
  if (refused(decision)) return decision;
  close(tx, decision);
  return dealWithheld(tx, tx.card(decision.entryId, "hit"), !kill).id;
};
