import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Shift } from "../../contract/corrections/cards.ts";
import { STATS, trackAfter } from "../../rules/index.ts";
import { sight } from "../character/sighting.ts";
import { fightOf, find, holder } from "../state.ts";
import type { Turn } from "../turn.ts";
import { aged } from "./ageing.ts";
import type { Delta, HeldCondition, HeldModifier, Notes } from "./delta.ts";
import { type Aimed, adjusted, adjustment, afterStep, moved, type Step } from "./steps.ts";

// Play changes a character or an NPC only through here. Each change answers with what it really did, for its card.

/** Moves the XP or the money, as far as its range allows. */
export function shift(turn: Turn, characterId: string, what: "xp" | "money", by: number): Delta[] {
  const now = turn.sheet(characterId)[what];
  const amount = Math.min(what === "xp" ? LIMITS.pool : LIMITS.money, Math.max(0, now + by)) - now;
  if (by !== amount) turn.missed.push({ characterId, what, amount: by - amount });
  if (amount === 0) return [];
  turn.emit({ type: "sheet-changed", id: characterId, changes: { [what]: now + amount } });
  return turn.did({ kind: "shift", characterId, what, amount });
}

/** A step on a character's Pools and track, recorded even if it does nothing. One in the past waits for the replay. */
export function affect(turn: Turn, characterId: string, aimed: Aimed): Delta[] {
  const step = { kind: "vitals", step: turn.nextStep(), characterId, aimed, did: {} } as const;
  if (turn.past) return unplayed(turn, step);
  const sheet = turn.sheet(characterId);
  const { pools, track } = afterStep(sheet, sheet.maxPools, aimed);
  const did = moved(sheet, { pools, track });
  if (Object.keys(did).length === 0) return [step];
  turn.emit({ type: "sheet-changed", id: characterId, changes: { pools, track } });
  return turn.did({ ...step, did });
}

export function unplayed(turn: Turn, step: Step): Delta[] {
  turn.unplayed.add(step);
  return [step];
}

/** The step of an edit that has changed a sheet, if it touched the Pools or the track. */
export function adjustmentOf(turn: Turn, characterId: string, before: Sheet): Delta[] {
  const after = turn.sheet(characterId);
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
  return [{ kind: "vitals", step: turn.nextStep(), characterId, aimed: { kind: "adjust", pools, track }, did }];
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
export function shiftHealth(turn: Turn, npcId: string, by: number, sceneId: string): Delta[] {
  const npc = find(turn.state.npcs, npcId);
  if (!npc) return [];
  const aimed = { by, to: null, raises: 0 };
  const step = { kind: "health", step: turn.nextStep(), npcId, sceneId, aimed, did: 0 } as const;
  if (turn.past) return unplayed(turn, step);
  const health = adjusted(npc.health, npc.maxHealth, aimed);
  if (health !== npc.health) turn.emit({ type: "npc-changed", id: npcId, changes: { health } });
  sight(turn, npcId, sceneId);
  return health === npc.health ? [step] : turn.did({ ...step, did: health - npc.health });
}

/** Those on a character or an NPC; none if it is gone. */
export function modifiersOf({ state }: Turn, holderId: string): readonly HeldModifier[] {
  return holder(state, holderId)?.modifiers ?? [];
}

export function addModifier(turn: Turn, holderId: string, modifier: HeldModifier): Delta[] {
  const added = change(turn, holderId, { modifiers: [...modifiersOf(turn, holderId), modifier] });
  return added ? turn.did({ kind: "modifier-added", holderId, modifier }) : [];
}

export function spendModifier(turn: Turn, holderId: string, modifierId: string): Delta[] {
  const held = modifiersOf(turn, holderId);
  const modifier = held.find(({ id }) => id === modifierId);
  if (!modifier) return [];
  change(turn, holderId, { modifiers: held.filter((other) => other !== modifier) });
  return turn.did({ kind: "modifier-spent", holderId, modifier });
}

export function conditionsOf({ state }: Turn, holderId: string): readonly HeldCondition[] {
  return holder(state, holderId)?.conditions ?? [];
}

export function addCondition(turn: Turn, holderId: string, condition: HeldCondition): Delta[] {
  const left = aged(turn, holderId, condition);
  const added = change(turn, holderId, { conditions: [...conditionsOf(turn, holderId), ...(left ? [left] : [])] });
  return added ? turn.did({ kind: "condition-added", holderId, condition, windowId: windowOf(turn, holderId) }) : [];
}

export function endConditions(turn: Turn, holderId: string, which: (condition: HeldCondition) => boolean): Delta[] {
  const held = conditionsOf(turn, holderId);
  if (held.some(which)) change(turn, holderId, { conditions: held.filter((condition) => !which(condition)) });
  const windowId = windowOf(turn, holderId);
  return held
    .filter(which)
    .flatMap((condition) => turn.did({ kind: "condition-ended", holderId, condition, windowId }));
}

/** Changes how many of its holder's actions a condition has still to cover. */
export function countCondition(turn: Turn, holderId: string, conditionId: string, by: number): Delta[] {
  const conditions = conditionsOf(turn, holderId).map((held) =>
    held.id === conditionId && held.actions !== null ? { ...held, actions: held.actions + by } : held,
  );
  change(turn, holderId, { conditions });
  return turn.did({ kind: "condition-counted", holderId, conditionId, by, windowId: windowOf(turn, holderId) });
}

export function windowOf({ state }: Turn, holderId: string): string | null {
  return fightOf(state, holderId)?.windowId ?? null;
}

export function noted({ state }: Turn, holderId: string, field: keyof Notes): Notes[keyof Notes] | undefined {
  if (field === "foe") return find(state.npcs, holderId)?.foe;
  const character = find(state.characters, holderId);
  return field === "recoveries" ? character?.sheet.recoveries : character?.[field];
}

export function note<Field extends keyof Notes>(turn: Turn, holderId: string, field: Field, to: Notes[Field]): Delta[] {
  const from = noted(turn, holderId, field);
  if (from === undefined) return [];
  const type = field === "recoveries" ? "sheet-changed" : field === "foe" ? "npc-changed" : "character-changed";
  turn.emit({ type, id: holderId, changes: { [field]: to } });
  return turn.did({ kind: "noted", holderId, field, from, to });
}

/** False if the holder is gone. */
export function change(
  turn: Turn,
  id: string,
  changes: { readonly modifiers: readonly HeldModifier[] } | { readonly conditions: readonly HeldCondition[] },
): boolean {
  const type = find(turn.state.characters, id) ? "character-changed" : find(turn.state.npcs, id) ? "npc-changed" : null;
  if (type) turn.emit({ type, id, changes });
  return type !== null;
}
