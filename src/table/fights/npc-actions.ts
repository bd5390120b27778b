import type { Refusal } from "../../contract/common/refusals.ts";
import type { NpcAction } from "../../contract/fights/fight.ts";
import { whatBears } from "../../referee/effects/bearing.ts";
import { npcActionRefusal } from "../../referee/options/npcs.ts";
import { canBeAttacked, canIntercept } from "../../referee/options/roster.ts";
import { blowsOf, clashDamage, clashOf, isSpentOn } from "../../referee/rolls/blows.ts";
import { levelFor, termsAgainst } from "../../referee/rolls/terms.ts";
import type { Modifier } from "../../rules/index.ts";
import { changeCombatant, shiftHealth } from "../ledger/apply.ts";
import { aimAtCompanion } from "../ledger/companions.ts";
import { countDown, effectsOn, endEffects } from "../ledger/effects.ts";
import { reveal } from "../ledger/sightings.ts";
import { find, get } from "../model/by-id.ts";
import type { DeedCard, Intent } from "../model/cards.ts";
import { companionIn, fightIn, participant, partOf } from "../model/combatants.ts";
import { ask } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import { checkCharacters, checkLiving, visibleNpc } from "../model/lookup.ts";
import type { Npc } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { viewNpc } from "../view/holders.ts";
import { declare } from "./strike.ts";

/** Declares the NPCs' actions in order. Those of an NPC that a guard may stop wait for that guard, and no others do. */
export function declareActions(
  tx: Transaction,
  gm: Viewer,
  sceneId: string,
  actions: readonly NpcAction[],
): Refusal | null {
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
  const winner = clashOf(npc, target);
  if (winner === "tie" && action.winnerId !== npc.id && action.winnerId !== target.id)
    return { code: "needs-winner", field: `${path}.winnerId` };
  const won = winner === "tie" ? action.winnerId === npc.id : winner === "attacker";
  return [{ kind: "deed", action, won, applied: countDown(tx, npc.id, "attack") }];
}

/** Outside a fight, a companion is wherever its character is. */
function targetRefusal(tx: Transaction, gm: Viewer, sceneId: string, id: string, field: string): Refusal | null {
  const inFight = find(tx.state.fights, sceneId) !== undefined;
  const companion = companionIn(tx.state, id);
  if (!companion) {
    const stranger = checkLiving(tx, gm, [id], field, sceneId);
    if (stranger || canBeAttacked(participant(tx, id, sceneId), inFight)) return stranger;
    return { code: "not-in-fight", field, params: { name: tx.sheet(id).name } };
  }
  const about = { field, params: { name: companion.name } };
  if (companion.health === 0) return { code: "target-fallen", ...about };
  if (inFight && !fightIn(tx.state, id, sceneId)) return { code: "not-in-fight", ...about };
  return checkCharacters(tx, gm, [companion.companionOf], field, sceneId);
}

/** defence.roll: one strike for each PC, who each defend by themselves. */
function strikesOf(
  tx: Transaction,
  gm: Viewer,
  sceneId: string,
  npc: Npc,
  attack: Extract<NpcAction, { kind: "attack" }>,
  path: string,
): Intent[] | Refusal {
  const field = `${path}.characterIds`;
  const characterIds = [...new Set(attack.characterIds)];
  const unfit = characterIds.map((id) => targetRefusal(tx, gm, sceneId, id, field)).find(refused);
  if (unfit) return unfit;

  const { label, blow } = attack;
  const terms = termsAgainst(viewNpc(tx.state, npc, gm), "attacking", label, blow.stat);
  const strike = {
    attacker: { id: npc.id, name: npc.name },
    ...(npc.group && { group: npc.group }),
    terms: { ...terms, difficulty: levelFor(npc, "attacking", label) },
    opposed: null,
    area: attack.area,
    surprise: attack.surprise,
    follows: false,
    determined: npc.determined,
    ...blowsOf(npc, attack),
  };
  const applied = [...countDown(tx, npc.id, "attack"), ...endEffects(tx, npc.id, (held) => isSpentOn(held, attack))];
  return characterIds.map((characterId, index) => ({
    kind: "strike",
    strike: { ...strike, characterId, applied: index === 0 ? applied : [] },
  }));
}

export function deedCard(
  tx: Transaction,
  sceneId: string,
  npcs: Readonly<DeedCard["npcs"]>,
  deed: DeedCard["deed"],
  applied: readonly Delta[],
  intents: readonly Intent[] = [],
): DeedCard {
  const stamp = tx.as(null, () => tx.stamp({ sceneId, audience: "everyone" }));
  return tx.write({
    ...stamp,
    kind: "deed",
    voided: false,
    npcs: npcs.map(({ id, name, group }) => ({ id, name, ...(group && { group }) })),
    deed,
    applied,
    intents,
  });
}

/** Carries out what an NPC declared, and answers with the id of its card. If it has since fallen, only an attack goes ahead. */
export function perform(tx: Transaction, sceneId: string, intent: Intent): string[] {
  if (intent.kind === "strike") {
    const companion = companionIn(tx.state, intent.strike.characterId);
    if (companion) return companion.health > 0 ? [aimAtCompanion(tx, sceneId, companion, intent.strike).id] : [];
    const alive = (find(tx.state.characters, intent.strike.characterId)?.sheet.track ?? "dead") !== "dead";
    return alive ? [declare(tx, { sceneId, audience: "everyone" }, intent.strike).id] : [];
  }
  const npc = find(tx.state.npcs, intent.action.npcId);
  const done = npc && npc.health > 0 && deedOf(tx, sceneId, npc, intent);
  return npc && done ? [deedCard(tx, sceneId, [npc], done.deed, [...intent.applied, ...done.applied]).id] : [];
}

function deedOf(
  tx: Transaction,
  sceneId: string,
  npc: Npc,
  { action, won }: Extract<Intent, { kind: "deed" }>,
): Pick<DeedCard, "deed" | "applied"> | null {
  switch (action.kind) {
    case "move":
      return {
        deed: { kind: "move", distance: action.distance },
        applied: changeCombatant(tx, npc.id, { distance: action.distance, distances: {} }),
      };
    case "flee":
      return {
        deed: { kind: "flee", label: action.label },
        applied: changeCombatant(tx, npc.id, { status: "fled", distance: "beyond", distances: {} }),
      };
    case "surrender":
      return {
        deed: { kind: "surrender", label: action.label },
        applied: changeCombatant(tx, npc.id, { status: "surrendered" }),
      };
    case "other":
      return { deed: { kind: "other", label: action.label }, applied: [] };
    case "clash": {
      const target = find(tx.state.npcs, action.targetId);
      if (!target) return null;
      const damage = won ? clashDamage(npc, target) : 0;
      const felled = target.health > 0 && damage >= target.health;
      return {
        deed: { kind: "clash", target: { id: target.id, name: target.name }, won, felled },
        applied: shiftHealth(tx, target.id, 0 - damage, sceneId),
      };
    }
  }
}
