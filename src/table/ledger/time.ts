import { get } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Delta } from "./delta.ts";

export interface TimeDelta {
  readonly kind: "time";
  readonly characterId: string;
  readonly minutes: number;
  readonly spell: number;
}

/** Adds to the time that a character has spent and the clock does not show yet. */
export function spendTime(turn: Turn, characterId: string, minutes: number): Delta[] {
  if (minutes === 0) return [];
  const { pending, spell } = get(turn.state.characters, characterId);
  turn.emit({ type: "character-changed", id: characterId, changes: { pending: pending + minutes } });
  return turn.did({ kind: "time", characterId, minutes, spell });
}

/** Time that the GM has already let pass is gone, and is not taken from what has been spent since. */
export function returnTime(turn: Turn, delta: TimeDelta): void {
  const { characterId, minutes, spell } = delta;
  const character = get(turn.state.characters, characterId);
  const returned = character.spell === spell ? Math.min(minutes, character.pending) : 0;
  spendTime(turn, characterId, -returned);
  if (returned < minutes) turn.unmet.push({ ...delta, minutes: returned - minutes });
}
