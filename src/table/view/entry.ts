import type { EntryOf, EntryView } from "../../contract/entries.ts";
import type { Card, CorrectionCard, Entry, IntrusionCard } from "../entry.ts";
import { viewTask, viewTerms } from "./task.ts";
import { canSeeSheet, type Viewer } from "./viewer.ts";

/** For a viewer who `canSee` the entry. Each field is named, so a new one stays on the server until it is added here. */
export function viewEntry(entry: Entry, viewer: Viewer): EntryView {
  const stamp = pick(entry, "id", "sceneId", "at", "authorId", "audience");
  if (entry.kind !== "post") return { ...stamp, voided: entry.voided, ...viewCard(entry, viewer) };
  const { kind, id, name } = entry.speaker;
  return {
    ...stamp,
    ...pick(entry, "kind", "document", "note", "editedAt", "pinned"),
    speaker: { kind, name, id: kind === "npc" && !viewer.gm ? null : id },
  };
}

/** What a kind of card adds to the fields that all have. */
export type Face<Kind extends Card["kind"]> = Kind extends unknown
  ? Omit<EntryOf<Kind>, "id" | "sceneId" | "at" | "authorId" | "audience" | "voided">
  : never;

function viewCard(card: Card, viewer: Viewer): Face<Card["kind"]> {
  switch (card.kind) {
    case "offer":
      return {
        ...pick(card, "kind", "characterIds", "takers", "status", "returned"),
        terms: viewTerms(card.terms, viewer),
        armed: viewer.gm ? card.armed : null,
      };
    case "proposal":
      return pick(
        card,
        "kind",
        "characterId",
        "title",
        "stat",
        "claims",
        "effort",
        "cost",
        "askFirst",
        "status",
        "note",
      );
    case "task":
      return viewTask(card, viewer);
    case "ability":
      return pick(
        card,
        "kind",
        "characterId",
        "ability",
        "note",
        "stat",
        "price",
        "target",
        "restore",
        "lasting",
        "track",
      );
    case "roll":
      return pick(card, "kind", "characterId", "label", "expression", "dice", "total");
    case "intrusion":
      return viewIntrusion(card, viewer);
    case "xp":
      return pick(card, "kind", "fromId", "characterIds", "amount", "reason");
    case "modifier":
      return pick(card, "kind", "holder", "effect", "removed");
    case "review":
      return pick(card, "kind", "character", "status", "note");
    case "edit":
      return pick(card, "kind", "subject", "adjusted", "reason", "changes");
    case "correction":
      return viewCorrection(card, viewer);
  }
}

function viewIntrusion(card: IntrusionCard, { gm }: Viewer): Face<"intrusion"> {
  const happened = card.status !== "open" && card.status !== "refused";
  return {
    ...pick(card, "kind", "characterId", "teaser", "free", "status"),
    text: gm || happened ? card.text : null,
    forcesRoll: card.reopens !== null,
  };
}

function viewCorrection(card: CorrectionCard, viewer: Viewer): Face<"correction"> {
  return {
    ...pick(card, "kind", "tool", "reason", "target", "modifiersEnded", "modifiersRestored"),
    outcome: viewer.gm || !card.hides.outcome ? card.outcome : null,
    difficulty: viewer.gm || !card.hides.difficulty ? card.difficulty : null,
    shifts: card.shifts.filter(({ characterId }) => canSeeSheet(viewer, characterId)),
  };
}

function pick<Source, Key extends keyof Source>(source: Source, ...keys: readonly Key[]): Pick<Source, Key> {
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<Source, Key>;
}
