import type { Shift } from "../contract/entries.ts";
import { LIMITS } from "../contract/limits.ts";
import { moveTrack, TRACK } from "../rules/index.ts";
import type { Delta, HeldModifier } from "./entry.ts";
import { find } from "./state.ts";
import type { Turn } from "./turn.ts";

// Play changes a character only through here. Each change answers with what it really did, for the card to record.

/** Moves a Pool, the XP or the damage track, as far as its range allows. */
export function shift(turn: Turn, characterId: string, what: Shift["what"], by: number): Delta[] {
  const sheet = turn.sheet(characterId);
  const [now, max] =
    what === "track"
      ? [TRACK.indexOf(sheet.track), TRACK.length - 1]
      : what === "xp"
        ? [sheet.xp, LIMITS.pool]
        : [sheet.pools[what], sheet.maxPools[what]];
  const amount = Math.min(max, Math.max(0, now + by)) - now;
  if (amount === 0) return [];

  const changes =
    what === "track"
      ? { track: moveTrack(sheet.track, amount) }
      : what === "xp"
        ? { xp: now + amount }
        : { pools: { ...sheet.pools, [what]: now + amount } };
  turn.emit({ type: "sheet-changed", id: characterId, changes });
  return [{ kind: "shift", characterId, what, amount }];
}

/** The sum of what some deltas did to one number. */
export function net(deltas: readonly Delta[], characterId: string, what: Shift["what"]): number {
  return deltas.reduce(
    (sum, delta) =>
      delta.kind === "shift" && delta.characterId === characterId && delta.what === what ? sum + delta.amount : sum,
    0,
  );
}

/** Those on a character or an NPC; none if it is gone. */
export function modifiersOf({ state }: Turn, holderId: string): readonly HeldModifier[] {
  return (find(state.characters, holderId) ?? find(state.npcs, holderId))?.modifiers ?? [];
}

export function addModifier(turn: Turn, holderId: string, modifier: HeldModifier): Delta[] {
  const added = setModifiers(turn, holderId, [...modifiersOf(turn, holderId), modifier]);
  return added ? [{ kind: "modifier-added", holderId, modifier }] : [];
}

export function spendModifier(turn: Turn, holderId: string, modifier: HeldModifier): Delta[] {
  const held = modifiersOf(turn, holderId);
  if (!held.some(({ id }) => id === modifier.id)) return [];
  setModifiers(
    turn,
    holderId,
    held.filter(({ id }) => id !== modifier.id),
  );
  return [{ kind: "modifier-spent", holderId, modifier }];
}

function setModifiers(turn: Turn, id: string, modifiers: readonly HeldModifier[]): boolean {
  const type = find(turn.state.characters, id) ? "character-changed" : find(turn.state.npcs, id) ? "npc-changed" : null;
  if (type) turn.emit({ type, id, changes: { modifiers } });
  return type !== null;
}
