import type { Shift } from "../../contract/entries.ts";
import { LIMITS } from "../../contract/limits.ts";
import { moveTrack, type PerStat, STATS, TRACK, trackAfter, type Vitals } from "../../rules/index.ts";
import { sight } from "../character/sighting.ts";
import { fightOf, find, holder } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Delta, HeldCondition, HeldModifier, Notes } from "./delta.ts";

// Play changes a character or an NPC only through here. Each change answers with what it really did, for its card.

/** Moves a Pool, the XP, the money or the damage track, as far as its range allows. */
export function shift(turn: Turn, characterId: string, what: Shift["what"], by: number): Delta[] {
  const sheet = turn.sheet(characterId);
  const [now, max] =
    what === "track"
      ? [TRACK.indexOf(sheet.track), TRACK.length - 1]
      : what === "xp" || what === "money"
        ? [sheet[what], what === "xp" ? LIMITS.pool : LIMITS.money]
        : [sheet.pools[what], sheet.maxPools[what]];
  const amount = Math.min(max, Math.max(0, now + by)) - now;
  if (by !== amount) turn.missed.push({ characterId, what, amount: by - amount });
  if (amount === 0) return [];

  const changes =
    what === "track"
      ? { track: moveTrack(sheet.track, amount) }
      : what === "xp" || what === "money"
        ? { [what]: now + amount }
        : { pools: { ...sheet.pools, [what]: now + amount } };
  turn.emit({ type: "sheet-changed", id: characterId, changes });
  return turn.did({ kind: "shift", characterId, what, amount });
}

export function setVitals(turn: Turn, characterId: string, { pools, track }: Vitals): Delta[] {
  const before = turn.sheet(characterId);
  return [
    ...STATS.flatMap((stat) => shift(turn, characterId, stat, pools[stat] - before.pools[stat])),
    ...shift(turn, characterId, "track", TRACK.indexOf(track) - TRACK.indexOf(before.track)),
  ];
}

/** damage.track: brings the track in line with what has happened to the Pools since they were `before`. */
export function followPools(turn: Turn, characterId: string, before: PerStat): Delta[] {
  const { pools, track } = turn.sheet(characterId);
  return setVitals(turn, characterId, { pools, track: trackAfter({ pools: before, track }, pools) });
}

/** The sum of what some deltas did to one number. */
export function net(deltas: readonly Delta[], characterId: string, what: Shift["what"]): number {
  return deltas.reduce(
    (sum, delta) =>
      delta.kind === "shift" && delta.characterId === characterId && delta.what === what ? sum + delta.amount : sum,
    0,
  );
}

/** Those in the scene see how it then stands even if nothing changed, or they could tell its Armor by that. */
export function shiftHealth(turn: Turn, npcId: string, by: number, sceneId: string): Delta[] {
  const npc = find(turn.state.npcs, npcId);
  if (!npc) return [];
  const amount = Math.min(npc.maxHealth, Math.max(0, npc.health + by)) - npc.health;
  if (amount !== 0) turn.emit({ type: "npc-changed", id: npcId, changes: { health: npc.health + amount } });
  sight(turn, npcId, sceneId);
  return amount === 0 ? [] : turn.did({ kind: "health", npcId, amount, sceneId });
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
  const added = change(turn, holderId, { conditions: [...conditionsOf(turn, holderId), condition] });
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
