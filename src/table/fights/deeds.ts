import type { Named } from "../../contract/common/primitives.ts";
import { armorAgainst, throughArmor } from "../../rules/index.ts";
import { changeCombatant, shiftHealth } from "../ledger/apply.ts";
import type { DeedCard, Intent } from "../model/cards.ts";
import type { Delta } from "../model/deltas.ts";
import { find, type Npc } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { declare } from "./strike.ts";

export function deedCard(
  tx: Transaction,
  sceneId: string,
  npcs: readonly Named[],
  deed: DeedCard["deed"],
  applied: readonly Delta[],
  intents: readonly Intent[] = [],
): DeedCard {
  const stamp = tx.as(null, () => tx.stamp({ sceneId, audience: "everyone" }));
  return tx.write({
    ...stamp,
    kind: "deed",
    voided: false,
    npcs: npcs.map(({ id, name }) => ({ id, name })),
    deed,
    applied,
    intents,
  });
}

/** Carries out what an NPC declared, and answers with the id of its card. Once it has fallen, only an attack stands. */
export function perform(tx: Transaction, sceneId: string, intent: Intent): string[] {
  if (intent.kind === "strike") {
    const alive = tx.sheet(intent.strike.characterId).track !== "dead";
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
      const damage = won ? throughArmor(npc.damage, armorAgainst(target, "might")) : 0;
      const felled = target.health > 0 && damage >= target.health;
      return {
        deed: { kind: "clash", target: { id: target.id, name: target.name }, won, felled },
        applied: shiftHealth(tx, target.id, 0 - damage, sceneId),
      };
    }
  }
}
