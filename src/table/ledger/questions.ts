import type { Effect } from "../../rules/index.ts";
import type { Place } from "../model/cards.ts";
import { ask, close, decisionsOn } from "../model/decisions.ts";
import type { Delta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";

interface Asker {
  readonly name: string;
  readonly characterId: string | null;
  readonly text?: string;
  readonly unidentified?: { readonly name: string };
}

/** Puts to the GM what a character has used, or only these of its effects. She is asked nothing about her own rulings. */
export function askGm(tx: Transaction, place: Place, asker: Asker, effects: readonly Effect[]): Delta[] {
  const { name, characterId, text = "", unidentified } = asker;
  if (characterId === null) return [];
  const { id } = tx.add(place, {
    kind: "question",
    characterId,
    title: name,
    about: { text: [unidentified?.name, text].filter(Boolean).join(": "), effects: [...effects] },
    unidentified: unidentified !== undefined,
    status: "open",
    whispered: false,
    answer: "",
    applied: [],
  });
  ask(tx, "question", id, []);
  return tx.did({ kind: "asked", cardId: id });
}

export function withdrawQuestion(tx: Transaction, cardId: string): void {
  const card = tx.entry(cardId);
  close(tx, ...decisionsOn(tx.state, cardId));
  if (card?.kind === "question" && !card.voided) tx.write({ ...card, voided: true });
}
