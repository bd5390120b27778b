import { LIMITS } from "../../contract/common/limits.ts";
import { plainNpc } from "../../referee/sheets/plain-npc.ts";
import type { EffectOf } from "../../rules/index.ts";
import { find } from "../model/by-id.ts";
import type { CompanionCard, Place, Strike } from "../model/cards.ts";
import { combatantIn, combatantOf, fightIn, fightOf, newCombatant } from "../model/combatants.ts";
import { ask } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Companion, HeldEffect, Npc } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { note, removeNpc } from "./apply.ts";
import { reveal } from "./sightings.ts";

// fight.companion: how one comes and goes with its character, and how an attack on it is put to its player.

/** It takes its place beside its character, if they are in a fight. It acts from the next window that gives them an action. */
export function followIntoFight(tx: Transaction, { id, companionOf }: Pick<Companion, "id" | "companionOf">): Delta[] {
  const fight = fightOf(tx.state, companionOf);
  if (!fight) return combatantOf(tx.state, id) ? note(tx, id, "combatant", null) : [];
  reveal(tx, id, fight.id);
  const part = { id, sceneId: fight.id, side: "party", controllerId: companionOf, distance: "immediate" } as const;
  return note(tx, id, "combatant", { ...(combatantIn(tx.state, id, fight.id) ?? newCombatant(part)), ...part });
}

/** Makes the companion that an effect describes, unless the game has no room for another NPC. */
export function makeCompanion(
  tx: Transaction,
  effect: EffectOf<"companion">,
  who: Pick<Companion, "id" | "name" | "companionOf" | "source">,
  sceneId = tx.state.logId,
): boolean {
  if (Object.keys(tx.state.npcs).length >= LIMITS.npcs) return false;
  const plain = plainNpc(who.name, Math.min(LIMITS.difficulty, Math.max(1, Number(effect.amount) || 1)));
  const { health = plain.health, damage = plain.damage, armor = plain.armor } = effect;
  const blank = { portraitId: null, effects: [], understoodBy: [], sightings: [{ sceneId, health }] } as const;
  const npc: Npc = { ...plain, health, maxHealth: health, damage, armor, known: true, ...blank, ...who };
  tx.emit({ type: "npc-created", npc });
  followIntoFight(tx, who);
  return true;
}

/** A running effect's companion has that effect's id, and is there just as long, so a correction needs nothing more. */
export function keepCompanions(
  tx: Transaction,
  characterId: string,
  before: readonly HeldEffect[],
  after: readonly HeldEffect[],
): void {
  const missingFrom = (effects: readonly HeldEffect[], id: string): boolean => !effects.some((held) => held.id === id);
  for (const { id, effect } of before) {
    if (effect.kind !== "companion" || !missingFrom(after, id)) continue;
    if (find(tx.state.npcs, id)?.companionOf === characterId) removeNpc(tx, id);
  }
  for (const { id, effect, place } of after) {
    if (effect.kind !== "companion" || !missingFrom(before, id) || find(tx.state.npcs, id)) continue;
    const name = (effect.label || tx.sheet(characterId).name).slice(0, LIMITS.name);
    makeCompanion(tx, effect, { id, name, companionOf: characterId }, place.sceneId);
  }
}

export function companionCard(
  tx: Transaction,
  place: Place,
  { id, name, companionOf }: Companion,
  fields: Pick<CompanionCard, "deed"> & Partial<Pick<CompanionCard, "applied" | "strike" | "sourceId">>,
): CompanionCard {
  const blank = { roll: null, wound: null, blow: null, strike: null, applied: [], consequences: [] };
  return tx.add(place, { kind: "companion", companion: { id, name }, characterId: companionOf, ...blank, ...fields });
}

/** Declares an NPC's attack on one. */
export function aimAtCompanion(
  tx: Transaction,
  sceneId: string,
  companion: Companion,
  { applied, sourceId = null, ...strike }: Strike,
): CompanionCard {
  const { attacker: npc, group, terms } = strike;
  const deed = { kind: "attacked", npc, ...(group && { group }), title: terms.title, status: "open" } as const;
  const fields = { deed, strike: { ...strike, applied: [] }, applied, sourceId };
  reveal(tx, companion.id, sceneId);
  const card = tx.as(null, () => companionCard(tx, { sceneId, audience: "everyone" }, companion, fields));
  askCompanionDefence(tx, card);
  return card;
}

export function askCompanionDefence(tx: Transaction, { id, companion, characterId, sceneId }: CompanionCard): void {
  const fight = fightIn(tx.state, companion.id, sceneId);
  ask(tx, "companion-defence", id, [characterId], { fight, companionId: companion.id });
}
