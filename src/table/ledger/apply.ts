import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Shift } from "../../contract/corrections/cards.ts";
import { type Boost, boosted, boostsOf } from "../../referee/effects/figures.ts";
import { STATS, trackAfter } from "../../rules/index.ts";
import { bearerOf } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import { combatantOf, fightOf } from "../model/combatants.ts";
import type { Delta, Notes, Step, VitalsChange, VitalsStep } from "../model/deltas.ts";
import { pageOf } from "../model/pages.ts";
import { type Combatant, holder } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { sight } from "./sightings.ts";
import { adjusted, adjustment, afterStep, moved } from "./steps.ts";

// Play changes a character or an NPC only through the ledger. Each change answers with what it really did, for its card.

/** Moves the XP or the money, as far as its range allows. */
export function shift(tx: Transaction, characterId: string, what: "xp" | "money", by: number): Delta[] {
  const now = tx.sheet(characterId)[what];
  const amount = Math.min(what === "xp" ? LIMITS.pool : LIMITS.money, Math.max(0, now + by)) - now;
  if (by !== amount) tx.missed.push({ characterId, what, amount: by - amount });
  if (amount === 0) return [];
  tx.emit({ type: "sheet-changed", id: characterId, changes: { [what]: now + amount } });
  return tx.did({ kind: "shift", characterId, what, amount });
}

/** A step on a character's Pools and track, recorded even if it does nothing. During a correction, the replay applies it. */
export function affect(tx: Transaction, characterId: string, aimed: VitalsChange): Delta[] {
  const step = { kind: "vitals", step: tx.nextStep(), characterId, aimed, did: {} } as const;
  if (tx.past) return unplayed(tx, step);
  const sheet = tx.sheet(characterId);
  const boosts = poolBoosts(tx, characterId);
  const { pools, track } = afterStep(sheet, boosted(sheet.maxPools, boosts), aimed);
  const did = moved(sheet, { pools, track });
  if (Object.keys(did).length === 0) return [{ ...step, ...recorded(boosts) }];
  tx.emit({ type: "sheet-changed", id: characterId, changes: { pools, track } });
  return tx.did({ ...step, ...recorded(boosts), did });
}

function poolBoosts({ state }: Transaction, characterId: string): Boost[] {
  return boostsOf(bearerOf(state, characterId), "pool");
}

export function recorded(boosts: readonly Boost[]): Pick<VitalsStep, "boosts"> {
  return boosts.length > 0 ? { boosts } : {};
}

export function unplayed(tx: Transaction, step: Step): Delta[] {
  tx.unplayed.add(step);
  return [step];
}

/** The step of an edit that has changed a sheet, if it touched the Pools or the track. */
export function adjustmentOf(tx: Transaction, characterId: string, before: Sheet): Delta[] {
  const after = tx.sheet(characterId);
  const did = moved(before, after);
  const stats = STATS.filter((stat) => did[stat] || before.maxPools[stat] !== after.maxPools[stat]);
  if (stats.length === 0 && !did.track) return [];
  const boosts = poolBoosts(tx, characterId);
  const [from, to] = [boosted(before.maxPools, boosts), boosted(after.maxPools, boosts)];
  const pools = Object.fromEntries(
    stats.map((stat) => {
      const raises = after.maxPools[stat] - before.maxPools[stat];
      return [stat, { ...adjustment(before.pools[stat], after.pools[stat], from[stat], to[stat]), raises }];
    }),
  );
  const track = after.track === trackAfter(before, after.pools) ? null : after.track;
  const aimed = { kind: "adjust", pools, track } as const;
  return [{ kind: "vitals", step: tx.nextStep(), characterId, aimed, did, ...recorded(boosts) }];
}

/** The sum of what some deltas did to one number. */
export function net(deltas: readonly Delta[], characterId: string, what: Shift["what"]): number {
  return deltas.reduce((sum, delta) => {
    if (!("characterId" in delta) || delta.characterId !== characterId) return sum;
    if (what === "xp" || what === "money")
      return delta.kind === "shift" && delta.what === what ? sum + delta.amount : sum;
    return delta.kind === "vitals" ? sum + (delta.did[what] ?? 0) : sum;
  }, 0);
}

/** Changes an NPC's health. The scene sees it even if nothing changed, as the difference would reveal its Armor. */
export function shiftHealth(tx: Transaction, npcId: string, by: number, sceneId: string): Delta[] {
  const npc = find(tx.state.npcs, npcId);
  if (!npc) return [];
  const aimed = { by, to: null, raises: 0 };
  const step = { kind: "health", step: tx.nextStep(), npcId, sceneId, aimed, did: 0 } as const;
  if (tx.past) return unplayed(tx, step);
  const health = adjusted(npc.health, npc.maxHealth, aimed);
  if (health !== npc.health) tx.emit({ type: "npc-changed", id: npcId, changes: { health } });
  sight(tx, npcId, sceneId);
  return health === npc.health ? [step] : tx.did({ ...step, did: health - npc.health });
}

export function windowOf({ state }: Transaction, holderId: string): string | null {
  return fightOf(state, holderId)?.windowId ?? null;
}

/** Undefined if the holder is gone. */
export function noted({ state }: Transaction, holderId: string, field: keyof Notes): Notes[keyof Notes] | undefined {
  if (field === "combatant") return holder(state, holderId) && (combatantOf(state, holderId) ?? null);
  const character = find(state.characters, holderId);
  return field === "recoveries" ? character?.sheet.recoveries : character?.[field];
}

export function note<Field extends keyof Notes>(
  tx: Transaction,
  holderId: string,
  field: Field,
  to: Notes[Field],
): Delta[] {
  const from = noted(tx, holderId, field);
  if (from === undefined) return [];
  const type = field === "recoveries" ? "sheet-changed" : "character-changed";
  if (field === "combatant") saveCombatant(tx, holderId, to as Notes["combatant"]);
  else tx.emit({ type, id: holderId, changes: { [field]: to } });
  return tx.did({ kind: "noted", holderId, field, from, to });
}

/** Joining, changing and leaving. Nobody is in two fights, so one who joins another leaves the first. */
function saveCombatant(tx: Transaction, id: string, combatant: Notes["combatant"]): void {
  const sceneId = combatantOf(tx.state, id)?.sceneId;
  if (sceneId && sceneId !== combatant?.sceneId) tx.emit({ type: "combatant-removed", id, sceneId });
  if (combatant && find(tx.state.fights, combatant.sceneId)) tx.emit({ type: "combatant-saved", combatant });
}

/** Does nothing to one who is in no fight. */
export function changeCombatant(
  tx: Transaction,
  id: string,
  changes: Partial<Omit<Combatant, "id" | "sceneId">>,
): Delta[] {
  const combatant = combatantOf(tx.state, id);
  return combatant ? note(tx, id, "combatant", { ...combatant, ...changes }) : [];
}

/** It also leaves its fight, and the encounters that were prepared with it. */
export function removeNpc(tx: Transaction, id: string): void {
  note(tx, id, "combatant", null);
  // What has been written of it stays, as a page like any other.
  const page = find(tx.state.pages, id) && pageOf(tx.state, id);
  if (page) tx.emit(page.parts.length > 0 ? { type: "page-saved", page } : { type: "page-removed", id });
  tx.emit({ type: "npc-removed", id });
  for (const { foes, ...encounter } of tx.state.encounters ?? []) {
    const existing = foes.existing.filter(({ npcId }) => npcId !== id);
    if (existing.length < foes.existing.length)
      tx.emit({ type: "encounter-saved", encounter: { ...encounter, foes: { ...foes, existing } } });
  }
}
