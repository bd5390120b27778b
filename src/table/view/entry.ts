import type { EntryOf, EntryView } from "../../contract/game/entries.ts";
import type { Card, CorrectionCard, Entry, IntrusionCard, Post, Stamp } from "../model/cards.ts";
import { canSeeSheet, type Viewer } from "../model/viewer.ts";
import { viewInventory, viewReversals, viewUse } from "./items.ts";
import { pick } from "./pick.ts";
import { viewTask, viewTerms } from "./task.ts";

/** For a viewer who `canSee` the entry. */
export function viewEntry(entry: Entry, viewer: Viewer): EntryView {
  const { id, sceneId, at, authorId, audience, by } = entry;
  const face = entry.kind === "post" ? viewPost(entry, viewer) : { voided: entry.voided, ...viewCard(entry, viewer) };
  return { id, sceneId, at, authorId, audience, by, ...face };
}

function viewPost(post: Post, { gm }: Viewer): Omit<Post, keyof Stamp> {
  const { kind, id, name } = post.speaker;
  return {
    speaker: { kind, name, id: kind === "npc" && !gm ? null : id },
    ...pick(post, "kind", "document", "note", "editedAt", "pinned"),
  };
}

/** What a kind of card adds to the fields that all have. */
export type Face<Kind extends Card["kind"]> = Kind extends unknown
  ? Omit<EntryOf<Kind>, "id" | "sceneId" | "at" | "authorId" | "audience" | "by" | "voided">
  : never;

function viewCard(card: Card, viewer: Viewer): Face<Card["kind"]> {
  switch (card.kind) {
    case "offer":
      return {
        ...pick(card, "kind", "characterIds", "takers", "takesAction", "status", "returned"),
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
        "action",
        "claims",
        "effort",
        "cost",
        "team",
        "askFirst",
        "status",
        "note",
      );
    case "task":
      return viewTask(card, viewer);
    case "ability":
      return {
        ...pick(card, "kind", "characterId", "ability", "note", "stat", "price", "target", "lasting", "track"),
        restore: viewHealing(card, viewer),
      };
    case "roll":
      return pick(card, "kind", "characterId", "label", "expression", "dice", "total");
    case "intrusion":
      return viewIntrusion(card, viewer);
    case "xp":
      return pick(card, "kind", "fromId", "characterIds", "amount", "reason");
    case "modifier":
      return pick(card, "kind", "holder", "effect", "removed");
    case "review":
      return pick(card, "kind", "character", "status", "note", "guided");
    case "edit":
      return {
        ...pick(card, "kind", "subject", "adjusted", "reason"),
        changes: card.changes.filter(({ field }) => viewer.gm || !card.secret.includes(field)),
      };
    case "round":
      return pick(card, "kind", "round", "ended");
    case "strike":
      // A horde declares a thousand at once, and spreading takes several times as long.
      return Object.assign(
        pick(card, "kind", "attacker", "characterId", "modifiers", "opposed", "area", "surprise", "follows"),
        pick(card, "determined", "drawers", "drawnFromId", "contested", "status"),
        { terms: viewTerms(card.terms, viewer), harm: viewer.gm ? card.harm : null },
      );
    case "hit":
      return pick(card, "kind", "characterId", "attacker", "cause", "savedId", "label", "wound", "status");
    case "deed":
      return pick(card, "kind", "npcs", "deed");
    case "manoeuvre":
      return pick(card, "kind", "characterId", "manoeuvre");
    case "held":
      return pick(card, "kind", "characterId", "for", "title", "stat", "npc", "ranged", "helpers", "reroll", "status");
    case "recovery":
      return pick(card, "kind", "characterId", "step", "die", "points", "split", "track");
    case "journey":
      return pick(card, "kind", "label", "characterIds", "legs", "minutes");
    case "inventory":
      return viewInventory(card, viewer);
    case "use":
      return {
        ...pick(card, "kind", "characterId", "note", "target", "lasting", "track"),
        restore: viewHealing(card, viewer),
        use: viewUse(card.use, card.characterId, viewer),
      };
    case "advance":
      return pick(card, "kind", "characterId", "step", "xp", "tier", "reached");
    case "benefit":
      return pick(card, "kind", "characterId", "benefit", "status");
    case "project":
      return pick(card, "kind", "characterId", "goal", "terms", "attempts", "status", "note");
    case "ruling":
      return pick(card, "kind", "ruling");
    case "correction":
      return viewCorrection(card, viewer);
  }
}

/** What a Pool had room for tells how full it was. */
function viewHealing(
  { restore, target }: Pick<EntryOf<"ability">, "restore" | "target">,
  viewer: Viewer,
): Face<"ability">["restore"] {
  return (
    restore && {
      ...pick(restore, "stat", "points"),
      restored: canSeeSheet(viewer, target.id) ? restore.restored : null,
    }
  );
}

function viewIntrusion(card: IntrusionCard, { gm }: Viewer): Face<"intrusion"> {
  const happened = card.status !== "open" && card.status !== "refused" && card.status !== "withdrawn";
  return {
    ...pick(card, "kind", "characterId", "teaser", "free", "status"),
    text: gm || happened ? card.text : null,
    forcesRoll: card.reopens !== null,
    moreDamage: card.worsens !== null,
  };
}

function viewCorrection(card: CorrectionCard, viewer: Viewer): Face<"correction"> {
  return {
    ...pick(
      card,
      "kind",
      "tool",
      "reason",
      "target",
      "dependents",
      "hides",
      "clock",
      "foes",
      "actionsReturned",
      "actionsTaken",
      "modifiersEnded",
      "modifiersRestored",
    ),
    // That a hidden health changed at all would tell of the Armor before it.
    health: card.health
      .filter(({ revealed, now, elsewhere }) => viewer.gm || (!elsewhere && (revealed || now !== null)))
      .map(({ npc, now, revealed, amount, from, to }) =>
        viewer.gm || revealed ? { npc, now, amount, from, to } : { npc, now, amount: null, from: null, to: null },
      ),
    conditions: card.conditions
      .filter(({ elsewhere }) => viewer.gm || !elsewhere)
      .map((line) => pick(line, "holder", "kind", "ended")),
    outcome: viewer.gm || !card.hides.outcome ? card.outcome : null,
    difficulty: viewer.gm || !card.hides.difficulty ? card.difficulty : null,
    reversals: viewReversals(card.reversals, viewer),
    shifts: card.shifts.filter(({ characterId }) => canSeeSheet(viewer, characterId)),
  };
}
