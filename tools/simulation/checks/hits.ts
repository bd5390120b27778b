import { partsOf } from "../../../src/referee/effects/running.ts";
import { type Effect, succeeded } from "../../../src/rules/index.ts";
import type { Card } from "../../../src/table/index.ts";
import { deltasOf, isStep } from "../../../src/table/ledger/steps.ts";
import type { Delta } from "../../../src/table/model/deltas.ts";

/** None if it missed. */
function effectsOnHit(card: Card): readonly Effect[] {
  if (card.kind === "companion") {
    const hit = !card.roll || succeeded(card.roll.outcome) === (card.deed.kind === "attack");
    return (hit && card.blow?.harm.effects) || [];
  }
  if (card.kind === "hit") return card.blow.harm.effects ?? [];
  if (card.kind !== "task") return [];
  const { purpose } = card;
  const success = succeeded(card.result.outcome);
  if (purpose.kind === "defence") return (!success && purpose.wound && purpose.strike.harm.effects) || [];
  const hits = (success && purpose.kind === "attack" && purpose.onHit) || [];
  return hits.flatMap(({ worked }) => worked.map(({ effect }) => effect));
}

/**
 * What a hit heals or harms besides its damage. Whether there is any is read from its card. The Armor that it met is
 * known only to the ledger, where it follows the first step on each of those who were struck.
 */
export function besidesDamage(card: Card): Delta[] {
  const parts = effectsOnHit(card).flatMap(partsOf);
  if (!parts.some(({ kind }) => kind === "heal" || kind === "harm" || kind === "pool")) return [];
  const struck = new Set(struckBy(card));
  const deltas = "consequences" in card ? card.consequences : deltasOf(card);
  return deltas.filter(isStep).filter((step) => !struck.delete(step.kind === "health" ? step.npcId : step.characterId));
}

function struckBy(card: Card): string[] {
  if (card.kind === "companion") return card.blow ? [card.blow.targetId] : [];
  if (card.kind === "task" && card.purpose.kind === "attack") return card.purpose.targets.map(({ npc }) => npc.id);
  return card.kind === "task" || card.kind === "hit" ? [card.characterId] : [];
}
