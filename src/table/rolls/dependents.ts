import { redo, undo } from "../ledger/reverse.ts";
import { deltasOf, withDeltas } from "../ledger/steps.ts";
import type { Card, StrikeCard } from "../model/cards.ts";
import { close, decisionsOn } from "../model/decisions.ts";
import { kindOf } from "../model/feature.ts";
import type { Transaction } from "../model/transaction.ts";
import { writeTask } from "./record.ts";

// What hung on an action alone goes with it, and comes back, with the same dice, if a correction brings the action back.

/** The cards that would not be there without this one, as far as they are at hand and stand. */
export function dependentsOf(tx: Transaction, card: Card): Card[] {
  const later = tx.cardsAfter(card.id);
  const spawned = card.kind === "task" ? card.spawned.flatMap((id) => tx.entry(id) ?? []) : [];
  const linked = later.filter((other) => "sourceId" in other && other.sourceId === card.id);
  const answer =
    card.kind === "strike" && card.status === "answered" && linked.length === 0 ? answerTo(card, later) : [];
  const byId = new Map([...spawned, ...linked, ...answer].map((other) => [other.id, other]));
  return [...byId.values()].filter((other): other is Card => other.kind !== "post" && !other.voided);
}

/** Its defence roll, or else the first hit of the same harm that does not say where it came from. */
function answerTo(strike: StrikeCard, later: readonly Card[]): Card[] {
  const rolls = later.filter(
    (card) =>
      card.kind === "task" && card.purpose.kind === "defence" && card.purpose.strike.id === strike.id && !card.reopened,
  );
  if (rolls.length > 0) return rolls;
  const hit = later.find(
    (card) =>
      card.kind === "hit" &&
      !card.sourceId &&
      card.cause !== "defence" &&
      card.attacker?.id === strike.attacker.id &&
      (card.savedId ?? card.characterId) === strike.characterId &&
      JSON.stringify(card.blow.harm) === JSON.stringify(strike.harm),
  );
  return hit ? [hit] : [];
}

/** Voids a card and those of its dependents that do not stand without it. With `causeId`, they can be brought back. */
export function drop(tx: Transaction, card: Card, causeId: string | null, stands = (_: Card): boolean => false): void {
  for (const { id } of dependentsOf(tx, card)
    .filter((other) => !stands(other))
    .toReversed()) {
    const dependent = tx.entry(id);
    if (dependent && dependent.kind !== "post" && !dependent.voided) drop(tx, dependent, causeId);
  }
  close(tx, ...decisionsOn(tx.state, card.id));
  undo(tx, card.id, deltasOf(card));
  const voided = { ...card, voided: true, ...(causeId && causeId !== card.id ? { droppedWith: causeId } : {}) };
  if (voided.kind === "task") writeTask(tx, voided);
  else tx.write(voided);
}

/** Answers with the cards that stand again. Whatever one of them was waiting for is asked anew. They now hang on `sourceId`. */
export function bringBack(tx: Transaction, causeId: string, sourceId = causeId): Card[] {
  const dropped = tx
    .cardsAfter(causeId)
    .filter((card) => card.voided && "droppedWith" in card && card.droppedWith === causeId);
  return dropped.map((old) => {
    const redone = withDeltas(old, (deltas) => redo(tx, old.id, deltas));
    const adopted = redone.kind === "strike" && redone.follows && sourceId !== causeId ? { sourceId } : {};
    const card = tx.write({ ...redone, ...adopted, voided: false, droppedWith: null });
    kindOf(tx.features.cards, card).askAgain?.(tx, card);
    return card;
  });
}
