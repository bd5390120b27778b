import { endEffects } from "../ledger/effects.ts";
import { type Replayed, replay } from "../ledger/replay.ts";
import { withDeltas } from "../ledger/steps.ts";
import type { Card } from "../model/cards.ts";
import type { Step } from "../model/deltas.ts";
import { kindOf } from "../model/feature.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { marksOn } from "./damage.ts";

/** Plays again whatever comes after a change of the past, and has each card tell what it now does. No die is touched. */
export function playOn(tx: Transaction): void {
  const byCard = new Map<string, Replayed[]>();
  for (const each of replay(tx)) byCard.set(each.cardId, [...(byCard.get(each.cardId) ?? []), each]);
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
    if (JSON.stringify(card) !== JSON.stringify(before)) tx.write(card);
  }
}

/** The same, for a card that is being worked on. */
export function playedOn(tx: Transaction, card: TaskCard): TaskCard {
  tx.write(card);
  playOn(tx);
  return tx.card(card.id, "task");
}

/** An attack leaves its conditions only on a foe that is still standing after it. */
function toldOfNpc(tx: Transaction, card: Card, { now, left, stood }: Extract<Replayed, { stood: boolean }>): Card {
  const felled = now.did < 0 && left === 0;
  if (card.kind === "deed" && card.deed.kind === "clash") return { ...card, deed: { ...card.deed, felled } };
  if (card.kind !== "task" || card.purpose.kind !== "attack") return card;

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
  const marks = stood ? [] : tx.inPast({ cardId: card.id, step: now.step }, () => marksOn(tx, card, purpose, index));
  return { ...card, purpose, consequences: [...consequences, ...marks] };
}
