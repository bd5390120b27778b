import type { EntryKind, EntryOf, EntryView } from "../../contract/game/entries.ts";

/** Whether a die fell on this card. */
export function isRolled(card: EntryView): card is EntryOf<"roll" | "task" | "recovery" | "use"> {
  return (
    card.kind === "roll" ||
    (card.kind === "task" && card.dice.length > 0) ||
    (card.kind === "recovery" && card.die !== null) ||
    (card.kind === "use" && card.use.depletion !== null)
  );
}

/** What a card says has happened. When that changes, the card is news again to whoever had seen it. */
export function resultOf(entry: EntryView): string {
  if (entry.kind === "task") return JSON.stringify([entry.outcome, entry.dice, entry.purpose]);
  if (entry.kind === "strike") return entry.characterId;
  if (entry.kind === "recovery") return JSON.stringify(entry.split);
  return entry.kind === "intrusion" || entry.kind === "hit" ? entry.status : "";
}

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

interface Seat {
  readonly gm: boolean;
  /** The member's own id, and their characters'. */
  readonly readerIds: readonly string[];
}

/** A post is in the hands of whoever speaks with its voice now, who may not be the one who wrote it. */
export function holdsVoice(
  { gm, readerIds }: Seat,
  { speaker, authorId, by }: Pick<EntryOf<"post">, "speaker" | "authorId" | "by">,
): boolean {
  const isMine = (id: string | null): boolean => id !== null && readerIds.includes(id);
  switch (speaker.kind) {
    case "narrator":
    case "npc":
      return gm;
    case "character":
      return isMine(speaker.id) || (gm && by === "gm");
    case "member":
      return isMine(authorId);
  }
}
