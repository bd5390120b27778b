import type { EntryKind, EntryOf, EntryView } from "../../contract/game/entries.ts";

/** What the browser and the table must both know about a kind of entry. */
interface Facts<Kind extends EntryKind> {
  readonly voidable: boolean;
  rolled?(card: EntryOf<Kind>): boolean;
  /** The part of it that can change after it has been read. */
  result?(card: EntryOf<Kind>): unknown;
}

const FACTS: { readonly [Kind in EntryKind]: Facts<Kind> } = {
  post: { voidable: false },
  roll: { voidable: true, rolled: () => true },
  offer: { voidable: true },
  proposal: { voidable: false },
  task: {
    voidable: true,
    rolled: ({ dice }) => dice.length > 0,
    result: (card) => [card.outcome, card.dice, card.purpose],
  },
  ability: { voidable: true },
  intrusion: { voidable: true, result: ({ status }) => status },
  xp: { voidable: true },
  modifier: { voidable: false },
  effects: { voidable: true },
  question: { voidable: true, result: ({ answer }) => answer },
  choice: { voidable: true },
  review: { voidable: false },
  edit: { voidable: false },
  advance: { voidable: true },
  benefit: { voidable: true },
  correction: { voidable: false },
  round: { voidable: false },
  strike: { voidable: true, result: ({ characterId }) => characterId },
  hit: { voidable: true, result: ({ status }) => status },
  deed: { voidable: true },
  manoeuvre: { voidable: true },
  "play-out": { voidable: false, result: ({ status }) => status },
  ruling: { voidable: false },
  held: { voidable: true },
  companion: { voidable: true, rolled: ({ roll }) => Boolean(roll?.die), result: ({ roll }) => roll?.outcome },
  recovery: { voidable: true, rolled: ({ die }) => die !== null, result: ({ split }) => split },
  inventory: { voidable: true },
  stash: { voidable: true },
  loot: { voidable: true },
  use: { voidable: true, rolled: ({ use }) => use.depletion !== null },
  project: { voidable: false },
  journey: { voidable: true },
  reveal: { voidable: true },
};

function factsOf<Kind extends EntryKind>(kind: Kind): Facts<Kind> {
  return FACTS[kind];
}

/** Whether a die fell on this card. */
export function isRolled(card: EntryView): card is EntryOf<"roll" | "task" | "recovery" | "use" | "companion"> {
  return factsOf(card.kind).rolled?.(card) ?? false;
}

/** What a card says has happened. When that changes, the card is news again to whoever had seen it. */
export function resultOf(entry: EntryView): string {
  return JSON.stringify(factsOf(entry.kind).result?.(entry) ?? null);
}

/** Whether the GM can void a card. A reopened task, or a hold that has rolled, has handed all it did to the card of its roll. */
export function canVoid(card: {
  readonly kind: EntryKind;
  readonly voided?: boolean;
  readonly reopened?: boolean;
  readonly status?: string;
  readonly echo?: boolean;
  readonly event?: string;
  readonly deed?: { readonly kind: string };
}): boolean {
  if (card.kind === "companion" && (card.deed?.kind === "joins" || card.deed?.kind === "leaves")) return false;
  if (card.kind === "effects" && card.event === "lowered") return false;
  if (card.kind === "held" && card.status !== "open") return false;
  return FACTS[card.kind].voidable && !card.voided && !card.reopened && !card.echo;
}

interface Seat {
  readonly gm: boolean;
  /** The member's own id, and their characters'. */
  readonly readerIds: readonly string[];
}

/** A post is in the hands of whoever speaks with its voice now, who may not be the one who wrote it. */
export function holdsVoice(
  { gm, readerIds }: Seat,
  { speaker, authorId, by, imported }: Pick<EntryOf<"post">, "speaker" | "authorId" | "by" | "imported">,
): boolean {
  // Its earlier texts may hold what she took out before showing it.
  if (imported) return gm;
  const isMine = (id: string | null): boolean => id !== null && readerIds.includes(id);
  switch (speaker.kind) {
    case "narrator":
      return gm;
    case "npc":
      return speaker.companionOf ? isMine(speaker.companionOf) : gm;
    case "character":
      return isMine(speaker.id) || (gm && by === "gm");
    case "member":
      return isMine(authorId);
  }
}
