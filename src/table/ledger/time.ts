import { find, get } from "../model/by-id.ts";
import type { Delta, Spent, TimeDelta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";
import { shortenPassage } from "./effects.ts";
import { deltasOf, withDeltas } from "./steps.ts";

/** Adds to the time that a character has spent and the clock does not show yet. */
export function spendTime(tx: Transaction, characterId: string, minutes: number): Delta[] {
  if (minutes === 0) return [];
  const { pending, timesCleared } = get(tx.state.characters, characterId);
  tx.emit({ type: "character-changed", id: characterId, changes: { pending: pending + minutes } });
  return tx.did({ kind: "time", characterId, minutes, timesCleared });
}

/** Pending time comes off. If it has passed since, the clock goes back as far as nobody else needed it. */
export function returnTime(tx: Transaction, delta: TimeDelta): void {
  const { characterId, minutes, timesCleared } = delta;
  const character = get(tx.state.characters, characterId);
  const returned = character.timesCleared === timesCleared ? Math.min(minutes, character.pending) : 0;
  spendTime(tx, characterId, -returned);
  if (returned < minutes && !rewindClock(tx, delta)) tx.unmet.push({ ...delta, minutes: returned - minutes });
}

function rewindClock(tx: Transaction, { characterId, minutes, timesCleared }: TimeDelta): boolean {
  const theirs = (spent: Spent): boolean => spent.characterId === characterId && spent.timesCleared === timesCleared;
  const passings = (tx.past ? tx.cardsAfter(tx.past.cardId) : []).flatMap((card) =>
    deltasOf(card).flatMap((passed) => (passed.kind === "time-passed" ? [{ card, passed }] : [])),
  );
  const found =
    passings.find(({ passed }) => passed.spent.some(theirs)) ??
    passings.find(({ passed }) => (passed.anyones ?? 0) >= minutes);
  if (!found) return false;
  const { card, passed } = found;
  const had = passed.spent.find(theirs) ?? { characterId, timesCleared, minutes: passed.anyones ?? 0, awaited: true };
  const spent = [
    ...passed.spent.filter((each) => !theirs(each)),
    { ...had, minutes: Math.max(0, had.minutes - minutes) },
  ];
  const left = Math.max(0, ...spent.filter(({ awaited }) => awaited).map((each) => each.minutes));
  const now = { ...passed, spent, minutes: left };
  const shortened = (deltas: readonly Delta[]): readonly Delta[] =>
    left === passed.minutes ? deltas : shortenPassage(tx, card.id, deltas, left);
  tx.write(withDeltas(card, (deltas) => shortened(deltas).map((delta) => (delta === passed ? now : delta))));
  if (left === passed.minutes) return true;
  tx.emit({ type: "clock-set", clock: Math.max(0, tx.state.clock - passed.minutes + left) });
  // What the others got done meanwhile is pending again.
  for (const other of spent.filter((each) => !each.awaited && find(tx.state.characters, each.characterId)))
    spendTime(tx, other.characterId, Math.min(other.minutes, passed.minutes) - Math.min(other.minutes, left));
  return true;
}
