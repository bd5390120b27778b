import type { Effect } from "../../rules/index.ts";
import { endEffects } from "../ledger/effects.ts";
import { leave } from "../ledger/harm.ts";
import { catchUp } from "../ledger/ongoing.ts";
import { type Replayed, replay } from "../ledger/replay.ts";
import { redo, undo } from "../ledger/reverse.ts";
import { deltasOf, withDeltas } from "../ledger/steps.ts";
import type { Card, StrikeCard } from "../model/cards.ts";
import { close, decisionsOn } from "../model/decisions.ts";
import type { Step } from "../model/deltas.ts";
import { kindOf } from "../model/feature.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { marksOn, writeTask } from "./card.ts";

// Rewriting the past. Cards that depend on an action are voided with it, and come back with the same dice if it does.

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

/** An attack's defence roll, or else the first hit with the same harm and no `sourceId`. */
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
export function voidCard(
  tx: Transaction,
  card: Card,
  causeId: string | null,
  stands = (_: Card): boolean => false,
): void {
  for (const { id } of dependentsOf(tx, card)
    .filter((other) => !stands(other))
    .toReversed()) {
    const dependent = tx.entry(id);
    if (dependent && dependent.kind !== "post" && !dependent.voided) voidCard(tx, dependent, causeId);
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

/** Plays again whatever comes after a change of the past, and has each card tell what it now does. No die is touched. */
export function replayCards(tx: Transaction): void {
  const byCard = new Map<string, Replayed[]>();
  for (const each of replay(tx)) byCard.set(each.cardId, [...(byCard.get(each.cardId) ?? []), each]);
  let again = false;
  for (const [id, replayed] of byCard) {
    const before = tx.entry(id);
    if (!before || before.kind === "post") continue;
    const steps = new Map<unknown, Step>(replayed.map(({ was, now }) => [was, now]));
    let card: Card = withDeltas(before, (deltas) => deltas.map((delta) => steps.get(delta) ?? delta));
    for (const each of replayed)
      card =
        "stood" in each
          ? toldOfNpc(tx, card, each)
          : (kindOf(tx.features.cards, card).retell?.(card, each.now, each.left) ?? card);
    const waiting = tx.unplayed.size;
    card = survived(tx, card, replayed);
    again ||= tx.unplayed.size > waiting;
    if (JSON.stringify(card) !== JSON.stringify(before)) tx.write(card);
  }
  if (again) replayCards(tx);
  else catchUp(tx);
}

/** A blow that no longer kills leaves what came with it after all, as of then. */
function survived(tx: Transaction, card: Card, replayed: readonly Replayed[]): Card {
  return withDeltas(card, (deltas) =>
    deltas.flatMap((delta) => {
      if (delta.kind !== "left-on-dead") return delta;
      const { characterId, origin } = delta;
      const blow = replayed.find(
        ({ now }) => now.kind === "vitals" && now.characterId === characterId && now.aimed.kind === "blow",
      );
      if (!blow || "stood" in blow || blow.left.track === "dead") return delta;
      // The attacker has had its share.
      const holdersOf = ({ on }: Effect): string[] => (on === "holder" && origin.attackerId ? [] : [characterId]);
      return tx.inPast({ cardId: card.id, step: blow.now.step }, () => leave(tx, card, delta, holdersOf));
    }),
  );
}

/** Writes a task's card, replays, and returns the card as it then reads. */
export function replayedTask(tx: Transaction, card: TaskCard): TaskCard {
  tx.write(card);
  replayCards(tx);
  return tx.card(card.id, "task");
}

/** An attack leaves its conditions only on a foe that is still standing after it. */
function toldOfNpc(tx: Transaction, card: Card, { now, left, stood }: Extract<Replayed, { stood: boolean }>): Card {
  const felled = now.did < 0 && left === 0;
  if (card.kind === "deed" && card.deed.kind === "clash") return { ...card, deed: { ...card.deed, felled } };
  if (card.kind === "companion") return { ...card, wound: card.wound && { ...card.wound, felled } };
  if (card.kind === "ability" || card.kind === "use" || card.kind === "effects")
    return {
      ...card,
      fallen: (card.fallen ?? []).map((line) => (line.step === now.step ? { ...line, felled } : line)),
    };
  if (card.kind !== "task" || card.purpose.kind !== "attack") return card;

  const { fallen = [] } = card.purpose;
  // All that a correction puts in the past has one number, so the blow itself is known by coming first.
  const blow = card.consequences.find((delta) => delta.kind === "health" && delta.npcId === now.npcId);
  if (now !== blow) {
    const lines = fallen.map((line) =>
      line.step === now.step && line.holder.id === now.npcId ? { ...line, felled } : line,
    );
    return { ...card, purpose: { ...card.purpose, fallen: lines } };
  }

  const { npcId } = now;
  const index = card.purpose.targets.findIndex(({ npc }) => npc.id === npcId);
  const purpose = {
    ...card.purpose,
    targets: card.purpose.targets.map((each, at) => (at === index ? { ...each, felled } : each)),
  };
  if (stood === left > 0) return { ...card, purpose };
  const consequences = card.consequences.filter((delta) => {
    if (delta.kind !== "effect" || delta.did !== "start" || delta.holderId !== npcId) return true;
    endEffects(tx, npcId, ({ id }) => id === delta.held.id);
    return false;
  });
  const marks = stood ? null : tx.inPast({ cardId: card.id, step: now.step }, () => marksOn(tx, card, purpose, index));
  const lines = [...fallen.filter((line) => line.holder.id !== npcId || !line.lasts), ...(marks?.fallen ?? [])];
  return {
    ...card,
    purpose: purpose.onHit ? { ...purpose, fallen: lines } : purpose,
    consequences: [...consequences, ...(marks?.applied ?? [])],
  };
}
