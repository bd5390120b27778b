import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Shift } from "../../contract/corrections/cards.ts";
import { STATS, trackAfter } from "../../rules/index.ts";
import { combatantOf, fightOf } from "../model/combatants.ts";
import type { Aimed, Delta, HeldCondition, HeldModifier, Notes, Step } from "../model/deltas.ts";
import type { Combatant } from "../model/state.ts";
import { find, holder } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { aged } from "./ageing.ts";
import { sight } from "./sightings.ts";
import { adjusted, adjustment, afterStep, moved } from "./steps.ts";

// Play changes a character or an NPC only through here. Each change answers with what it really did, for its card.

/** Moves the XP or the money, as far as its range allows. */
export function shift(tx: Transaction, characterId: string, what: "xp" | "money", by: number): Delta[] {
  const now = tx.sheet(characterId)[what];
  const amount = Math.min(what === "xp" ? LIMITS.pool : LIMITS.money, Math.max(0, now + by)) - now;
  if (by !== amount) tx.missed.push({ characterId, what, amount: by - amount });
  if (amount === 0) return [];
  tx.emit({ type: "sheet-changed", id: characterId, changes: { [what]: now + amount } });
  return tx.did({ kind: "shift", characterId, what, amount });
}

/** A step on a character's Pools and track, recorded even if it does nothing. One in the past waits for the replay. */
export function affect(tx: Transaction, characterId: string, aimed: Aimed): Delta[] {
  const step = { kind: "vitals", step: tx.nextStep(), characterId, aimed, did: {} } as const;
  if (tx.past) return unplayed(tx, step);
  const sheet = tx.sheet(characterId);
  const { pools, track } = afterStep(sheet, sheet.maxPools, aimed);
  const did = moved(sheet, { pools, track });
  if (Object.keys(did).length === 0) return [step];
  tx.emit({ type: "sheet-changed", id: characterId, changes: { pools, track } });
  return tx.did({ ...step, did });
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
  const pools = Object.fromEntries(
    stats.map((stat) => [
      stat,
      adjustment(before.pools[stat], after.pools[stat], before.maxPools[stat], after.maxPools[stat]),
    ]),
  );
  const track = after.track === trackAfter(before, after.pools) ? null : after.track;
  return [{ kind: "vitals", step: tx.nextStep(), characterId, aimed: { kind: "adjust", pools, track }, did }];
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

/** Those in the scene see how it then stands even if nothing changed, or they could tell its Armor by that. */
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

/** Those on a character or an NPC; none if it is gone. */
export function modifiersOf({ state }: Transaction, holderId: string): readonly HeldModifier[] {
  return holder(state, holderId)?.modifiers ?? [];
}

export function addModifier(tx: Transaction, holderId: string, modifier: HeldModifier): Delta[] {
  const added = change(tx, holderId, { modifiers: [...modifiersOf(tx, holderId), modifier] });
  return added ? tx.did({ kind: "modifier-added", holderId, modifier }) : [];
}

export function spendModifier(tx: Transaction, holderId: string, modifierId: string): Delta[] {
  const held = modifiersOf(tx, holderId);
  const modifier = held.find(({ id }) => id === modifierId);
  if (!modifier) return [];
  change(tx, holderId, { modifiers: held.filter((other) => other !== modifier) });
  return tx.did({ kind: "modifier-spent", holderId, modifier });
}

export function conditionsOf({ state }: Transaction, holderId: string): readonly HeldCondition[] {
  return holder(state, holderId)?.conditions ?? [];
}

export function addCondition(tx: Transaction, holderId: string, condition: HeldCondition): Delta[] {
  const left = aged(tx, holderId, condition);
  const added = change(tx, holderId, { conditions: [...conditionsOf(tx, holderId), ...(left ? [left] : [])] });
  return added ? tx.did({ kind: "condition-added", holderId, condition, windowId: windowOf(tx, holderId) }) : [];
}

export function endConditions(
  tx: Transaction,
  holderId: string,
  which: (condition: HeldCondition) => boolean,
): Delta[] {
  const held = conditionsOf(tx, holderId);
  if (held.some(which)) change(tx, holderId, { conditions: held.filter((condition) => !which(condition)) });
  const windowId = windowOf(tx, holderId);
  return held.filter(which).flatMap((condition) => tx.did({ kind: "condition-ended", holderId, condition, windowId }));
}

/** Changes how many of its holder's actions a condition has still to cover. */
export function countCondition(tx: Transaction, holderId: string, conditionId: string, by: number): Delta[] {
  const conditions = conditionsOf(tx, holderId).map((held) =>
    held.id === conditionId && held.actions !== null ? { ...held, actions: held.actions + by } : held,
  );
  change(tx, holderId, { conditions });
  return tx.did({ kind: "condition-counted", holderId, conditionId, by, windowId: windowOf(tx, holderId) });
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

/** False if the holder is gone. */
export function change(
  tx: Transaction,
  id: string,
  changes: { readonly modifiers: readonly HeldModifier[] } | { readonly conditions: readonly HeldCondition[] },
): boolean {
  const type = find(tx.state.characters, id) ? "character-changed" : find(tx.state.npcs, id) ? "npc-changed" : null;
  if (type) tx.emit({ type, id, changes });
  return type !== null;
}
