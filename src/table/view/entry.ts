import type { Named } from "../../contract/common/primitives.ts";
import type { Fallen } from "../../contract/effects/cards.ts";
import type { EntryOf, EntryView } from "../../contract/game/entries.ts";
import type { ItemLabel, ItemUse } from "../../contract/items/cards.ts";
import type { Circumstance, TermsView } from "../../contract/rolls/task.ts";
import { plainText } from "../../referee/text/document.ts";
import { withKnownLinks } from "../../referee/text/page-links.ts";
import { remembered } from "../../referee/text/remembered.ts";
import type { Entry, Fall, Post, Stamp, Terms } from "../model/cards.ts";
import { type CardKinds, type Face, kindOf, type Words } from "../model/feature.ts";
import { canSeeSheet, type Sight } from "../model/viewer.ts";
import { onceForEachSight } from "./sharing.ts";

const viewsOf = remembered((cards: CardKinds) =>
  remembered((entry: Entry) => onceForEachSight((viewer) => makeView(cards, entry, viewer))),
);

/** For a viewer who `canSee` the entry. Those to whom it reads the same get one object, which nobody may change. */
export function viewEntry(cards: CardKinds, entry: Entry, viewer: Sight): EntryView {
  return viewsOf(cards)(entry)(viewer);
}

function makeView(cards: CardKinds, entry: Entry, viewer: Sight): EntryView {
  const { id, sceneId, at, authorId, audience, by } = entry;
  const face =
    entry.kind === "post"
      ? viewPost(entry, viewer)
      : { voided: entry.voided, ...kindOf(cards, entry).view(entry, viewer) };
  return { id, sceneId, at, authorId, audience, by, ...face };
}

function viewPost(post: Post, { gm, knowsPage }: Sight): Omit<Post, keyof Stamp> {
  const { kind, id, name, companionOf } = post.speaker;
  return {
    speaker: {
      kind,
      name,
      id: kind === "npc" && !gm && !companionOf ? null : id,
      ...(companionOf && { companionOf }),
      ...(kind === "npc" && id !== null && knowsPage(id) && { pageId: id }),
    },
    document: withKnownLinks(post.document, knowsPage),
    ...pick(post, "kind", "note", "editedAt", "pinned"),
    ...(post.imported && { imported: true }),
    ...(gm && post.aside && { aside: post.aside }),
  };
}

/** What can be searched for in an entry. Pass an onlooker's view, which holds only what all of its readers are shown. */
export function textOf(cards: CardKinds, entry: EntryView): string {
  const texts = entry.kind === "post" ? [plainText(entry.document), entry.note] : kindOf(cards, entry).words(entry);
  return [...new Set(texts)].filter(Boolean).join(" · ");
}

// The parts that several kinds of card share.

export function viewUse(use: ItemUse, userId: string, viewer: Sight): ItemUse {
  const known = viewer.gm || use.item.identified;
  return {
    item: viewLabel(use.item, viewer),
    text: known && canSeeSheet(viewer, userId) ? use.text : null,
    depletion: known ? use.depletion : null,
    spent: use.spent,
  };
}

export function viewLabel(label: ItemLabel, { gm }: Sight): ItemLabel {
  return {
    ...pick(label, "kind", "appearance", "quantity", "identified"),
    known: gm || label.identified ? label.known : null,
  };
}

/** A view names each field that it lets out, so a new one stays on the server until it is added. */
export function pick<Source, Key extends keyof Source>(source: Source, ...keys: readonly Key[]): Pick<Source, Key> {
  const picked: Partial<Pick<Source, Key>> = {};
  for (const key of keys) picked[key] = source[key];
  return picked as Pick<Source, Key>;
}

/** The points restored would show how full the Pool was, so they are only for those who see the sheet. */
export function viewHealing(
  { restore, target }: Pick<EntryOf<"ability">, "restore" | "target">,
  viewer: Sight,
): Face<"ability">["restore"] {
  return (
    restore && {
      ...pick(restore, "stat", "points"),
      restored: canSeeSheet(viewer, target.id) ? restore.restored : null,
    }
  );
}

/** What effects did. Of an item that is not `identified` a player is shown only what could be noticed, and no dice. */
export function viewFalls(fallen: readonly Fall[], viewer: Sight, identified = true): Fallen[] {
  const known = viewer.gm || identified;
  return fallen
    .filter(({ secret }) => known || !secret)
    .map((line) => ({
      ...pick(line, "holder", "effect", "lasts", "armor", "track", "felled"),
      dice: known ? line.dice : [],
      moved: canSeeSheet(viewer, line.holder.id) ? line.moved : null,
      secret: line.secret && !identified,
    }));
}

export function viewTerms(terms: Terms, viewer: Sight): TermsView {
  return {
    title: terms.title,
    stat: terms.stat,
    action: terms.action,
    difficulty: viewer.gm || terms.disclosure === "open" ? terms.difficulty : null,
    disclosure: terms.disclosure,
    hint: terms.hint,
    sealed: terms.sealed,
    initialCost: terms.initialCost,
    circumstances: viewCircumstances(terms.circumstances, viewer),
    retry: terms.retry,
    npc: terms.npc,
  };
}

export function viewCircumstances(circumstances: readonly Circumstance[], { gm }: Sight): Circumstance[] {
  return circumstances.filter(({ secret }) => gm || !secret);
}

export function termsWords({ title, circumstances, npc }: TermsView): Words {
  return [title, ...circumstances.map(({ label }) => label), npc?.name];
}

export function labelWords(label: ItemLabel | null): Words {
  return [label?.appearance, label?.known?.name];
}

export function itemUseWords(use: ItemUse | null): Words {
  return use ? [...labelWords(use.item), use.text] : [];
}

/** The names of the characters and NPCs that are direct fields of these objects. */
export function namesIn(parts: readonly object[]): Words {
  return parts.flatMap(Object.values).map((field: Partial<Named> | null) => field?.name);
}
