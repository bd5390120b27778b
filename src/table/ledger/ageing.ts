import { afterNpcTurn, outlastsAction, outlastsFight } from "../../referee/effects/conditions.ts";
import type { Card } from "../model/cards.ts";
import type { HeldCondition } from "../model/deltas.ts";
import { find } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { deltasOf } from "./steps.ts";

/** What is left by now of a condition that a correction puts in the past, if anything. In the present, all of it. */
export function aged(tx: Transaction, holderId: string, condition: HeldCondition): HeldCondition | null {
  if (tx.past === null) return condition;
  let left: HeldCondition | null = condition;
  for (const card of tx.cardsAfter(tx.past.cardId)) {
    if (left && !card.voided) left = after(tx, card, holderId, left);
  }
  return left;
}

function after(tx: Transaction, card: Card, holderId: string, held: HeldCondition): HeldCondition | null {
  const { kind } = held;
  if (card.kind === "round") {
    if (card.sceneId !== held.place.sceneId || (card.round === 0 && !card.ended)) return held;
    if (card.ended) return outlastsFight(held) ? held : null;
    return afterNpcTurn([held])[0] ?? null;
  }
  if (card.kind === "ruling") {
    const { ruling } = card;
    return ruling.kind === "afflict" && ruling.holder.id === holderId && ruling.affliction.kind === kind ? null : held;
  }
  if (!find(tx.state.characters, holderId)) {
    const attacks = card.kind === "strike" && card.attacker.id === holderId && !card.follows;
    const acts = attacks || (card.kind === "deed" && card.npcs.some(({ id }) => id === holderId));
    return (kind === "pincered" && acts) || (kind === "pinned" && attacks) ? null : held;
  }
  const fighting = deltasOf(card).some((delta) => delta.kind === "action-spent" && delta.characterId === holderId);
  if (!fighting && !actsOutsideFight(card, holderId)) return held;
  if (kind === "guard") return null;
  if (!held.actions) return held;
  return outlastsAction(held, fighting) ? { ...held, actions: held.actions - 1 } : null;
}

function actsOutsideFight(card: Card, characterId: string): boolean {
  if (card.kind === "task")
    return card.characterId === characterId && card.windowId === null && card.purpose.kind !== "defence";
  return (
    (card.kind === "ability" || card.kind === "use" || card.kind === "recovery") && card.characterId === characterId
  );
}
