import type { EntryKind } from "./entries.ts";

const VOIDABLE: readonly EntryKind[] = [
  "offer",
  "task",
  "ability",
  "roll",
  "intrusion",
  "xp",
  "strike",
  "hit",
  "deed",
  "manoeuvre",
  "held",
  "recovery",
  "inventory",
  "use",
  "advance",
  "benefit",
  "journey",
];

/** Whether the GM can void a card. A reopened task, or a hold that has rolled, has handed all it did to the card of its roll. */
export function canVoid(card: {
  readonly kind: EntryKind;
  readonly voided?: boolean;
  readonly reopened?: boolean;
  readonly status?: string;
}): boolean {
  if (card.kind === "held" && card.status !== "open") return false;
  return VOIDABLE.includes(card.kind) && !card.voided && !card.reopened;
}
