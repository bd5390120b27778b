import type { EntryKind } from "./entries.ts";

const VOIDABLE: readonly EntryKind[] = ["offer", "task", "ability", "roll", "intrusion", "xp"];

/** Whether the GM can void a card. A reopened task has handed all that it did to the card that holds its roll. */
export function canVoid(card: {
  readonly kind: EntryKind;
  readonly voided?: boolean;
  readonly reopened?: boolean;
}): boolean {
  return VOIDABLE.includes(card.kind) && !card.voided && !card.reopened;
}
