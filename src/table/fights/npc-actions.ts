import type { Refusal } from "../../contract/common/refusals.ts";
import type { NpcAction } from "../../contract/fights/fight.ts";
import { whatBears } from "../../referee/effects/bearing.ts";
import { conditionOf } from "../../referee/effects/conditions.ts";
import { canIntercept, npcActionRefusal } from "../../referee/options/roster.ts";
import { levelFor } from "../../referee/rolls/foes.ts";
import { type Bearing, clash, type Modifier } from "../../rules/index.ts";
import { countDown, effectsOn } from "../ledger/effects.ts";
import { reveal } from "../ledger/sightings.ts";
import type { Intent } from "../model/cards.ts";
import { fightIn } from "../model/combatants.ts";
import { ask } from "../model/decisions.ts";
import { checkCharacters, visibleNpc } from "../model/lookup.ts";
import { participant, partOf } from "../model/participant.ts";
import { find, get, type Npc } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { deedCard, perform } from "./deeds.ts";
import { strikesOf } from "./npc-attack.ts";

/** Declares the NPCs' actions in order. Those of an NPC that a guard may stop wait for that guard, and no others do. */
export function act(tx: Transaction, gm: Viewer, sceneId: string, actions: readonly NpcAction[]): Refusal | null {
  const blocked = new Map<string, { guardId: string; modifiers: Modifier[]; intents: Intent[] }>();
  for (const [index, { npcId, interceptorId }] of actions.entries()) {
    const field = `actions.${index}`;
    const problem = actorRefusal(tx, gm, sceneId, npcId, field) ?? guardRefusal(tx, gm, sceneId, interceptorId, field);
    if (problem) return problem;
    const modifiers = whatBears(effectsOn(tx, npcId), { part: "deed", stat: "speed" });
    if (interceptorId !== null && !blocked.has(npcId))
      blocked.set(npcId, { guardId: interceptorId, modifiers, intents: [] });
  }

  for (const [index, action] of actions.entries()) {
    reveal(tx, action.npcId, sceneId);
    const intents = intentsOf(tx, gm, sceneId, action, `actions.${index}`);
    if (refused(intents)) return intents;
    const waiting = blocked.get(action.npcId);
    if (waiting) waiting.intents.push(...intents);
    else for (const intent of intents) perform(tx, sceneId, intent);
  }

  for (const [npcId, { guardId, modifiers, intents }] of blocked) {
    const card = deedCard(
      tx,
      sceneId,
      [get(tx.state.npcs, npcId)],
      { kind: "blocked", guardId, modifiers },
      // Declaring them used up what hindered the NPC, whether or not they come to be carried out.
      intents.flatMap((intent) => (intent.kind === "strike" ? intent.strike : intent).applied),
      intents.map(withNothingSpent),
    );
    ask(tx, "intercept", card.id, [guardId], { fight: fightIn(tx.state, guardId, sceneId) });
  }
  return null;
}

function withNothingSpent(intent: Intent): Intent {
  return intent.kind === "strike"
    ? { ...intent, strike: { ...intent.strike, applied: [] } }
    : { ...intent, applied: [] };
}

function actorRefusal(tx: Transaction, gm: Viewer, sceneId: string, npcId: string, path: string): Refusal | null {
  const field = `${path}.npcId`;
  const npc = visibleNpc(tx, gm, npcId, field);
  if (refused(npc)) return npc;
  const refusal = npcActionRefusal(partOf(tx.state, npc), sceneId, find(tx.state.fights, sceneId) !== undefined);
  return refusal && { ...refusal, field };
}

function guardRefusal(
  tx: Transaction,
  gm: Viewer,
  sceneId: string,
  guardId: string | null,
  path: string,
): Refusal | null {
  if (guardId === null) return null;
  const field = `${path}.interceptorId`;
  const stranger = checkCharacters(tx, gm, [guardId], field, sceneId);
  if (stranger) return stranger;
  const guard = participant(tx, guardId, sceneId);
  return canIntercept(guard) ? null : { code: "not-guarding", field, params: { name: guard.name } };
}

function intentsOf(tx: Transaction, gm: Viewer, sceneId: string, action: NpcAction, path: string): Intent[] | Refusal {
  const npc = get(tx.state.npcs, action.npcId);
  if (action.kind === "attack") return strikesOf(tx, gm, sceneId, npc, action, path);
  if (action.kind !== "clash") return [{ kind: "deed", action, won: false, applied: countDown(tx, npc.id, "action") }];

  const target = visibleNpc(tx, gm, action.targetId, `${path}.targetId`);
  if (refused(target)) return target;
  if (target.id === npc.id) return { code: "invalid-input", field: `${path}.targetId` };
  if (target.health === 0) return { code: "target-fallen", field: `${path}.targetId`, params: { name: target.name } };
  reveal(tx, target.id, sceneId);
  // A condition that would ease a PC's roll against an NPC takes as much off its level against another.
  const level = (of: Npc, bearing: Bearing): number =>
    levelFor(of, bearing === "attack" ? "attacking" : "attacked") +
    whatBears(of.effects.filter(conditionOf), { part: bearing, stat: "speed" }).reduce(
      (sum, { amount }) => sum + amount,
      0,
    );
  const winner = clash(level(npc, "attack"), level(target, "against"));
  if (winner === "tie" && action.winnerId !== npc.id && action.winnerId !== target.id)
    return { code: "needs-winner", field: `${path}.winnerId` };
  const won = winner === "tie" ? action.winnerId === npc.id : winner === "attacker";
  return [{ kind: "deed", action, won, applied: countDown(tx, npc.id, "attack") }];
}
