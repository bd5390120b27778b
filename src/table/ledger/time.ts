import { find, get } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Delta } from "./delta.ts";
import { deltasOf, withDeltas } from "./steps.ts";

export interface TimeDelta {
  readonly kind: "time";
  readonly characterId: string;
  readonly minutes: number;
  readonly spell: number;
}

/** A character's pending time as the clock moved on, and whether the clock moved on for them. */
interface Spent extends Omit<TimeDelta, "kind"> {
  readonly awaited: boolean;
}

/** The clock moved on by the longest of some characters' pending times. */
export interface TimePassed {
  readonly kind: "time-passed";
  readonly minutes: number;
  readonly spent: readonly Spent[];
  /** How long it was, if whose time it was is not on record. */
  readonly anyones?: number;
}

/** Adds to the time that a character has spent and the clock does not show yet. */
export function spendTime(turn: Turn, characterId: string, minutes: number): Delta[] {
  if (minutes === 0) return [];
  const { pending, spell } = get(turn.state.characters, characterId);
  turn.emit({ type: "character-changed", id: characterId, changes: { pending: pending + minutes } });
  return turn.did({ kind: "time", characterId, minutes, spell });
}

/** Pending time comes off. If it has passed since, the clock goes back as far as nobody else needed it. */
export function returnTime(turn: Turn, delta: TimeDelta): void {
  const { characterId, minutes, spell } = delta;
  const character = get(turn.state.characters, characterId);
  const returned = character.spell === spell ? Math.min(minutes, character.pending) : 0;
  spendTime(turn, characterId, -returned);
  if (returned < minutes && !unpass(turn, delta)) turn.unmet.push({ ...delta, minutes: returned - minutes });
}

function unpass(turn: Turn, { characterId, minutes, spell }: TimeDelta): boolean {
  const theirs = (spent: Spent): boolean => spent.characterId === characterId && spent.spell === spell;
  const passings = (turn.past ? turn.cardsAfter(turn.past.cardId) : []).flatMap((card) =>
    deltasOf(card).flatMap((passed) => (passed.kind === "time-passed" ? [{ card, passed }] : [])),
  );
  const found =
    passings.find(({ passed }) => passed.spent.some(theirs)) ??
    passings.find(({ passed }) => (passed.anyones ?? 0) >= minutes);
  if (!found) return false;
  const { card, passed } = found;
  const had = passed.spent.find(theirs) ?? { characterId, spell, minutes: passed.anyones ?? 0, awaited: true };
  const spent = [
    ...passed.spent.filter((each) => !theirs(each)),
    { ...had, minutes: Math.max(0, had.minutes - minutes) },
  ];
  const left = Math.max(0, ...spent.filter(({ awaited }) => awaited).map((each) => each.minutes));
  const now = { ...passed, spent, minutes: left };
  turn.write(withDeltas(card, (deltas) => deltas.map((delta) => (delta === passed ? now : delta))));
  if (left === passed.minutes) return true;
  turn.emit({ type: "clock-set", clock: Math.max(0, turn.state.clock - passed.minutes + left) });
  // What the others got done meanwhile is pending again.
  for (const other of spent.filter((each) => !each.awaited && find(turn.state.characters, each.characterId)))
    spendTime(turn, other.characterId, Math.min(other.minutes, passed.minutes) - Math.min(other.minutes, left));
  return true;
}
