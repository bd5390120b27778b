import type { EntryView } from "../../contract/game/entries.ts";
import { plainText } from "../../referee/text/document.ts";
import type { Entry, Post, Stamp } from "../model/cards.ts";
import { type CardKinds, kindOf } from "../model/feature.ts";
import type { Viewer } from "../model/viewer.ts";
import { pick } from "./parts.ts";

/** For a viewer who `canSee` the entry. */
export function viewEntry(cards: CardKinds, entry: Entry, viewer: Viewer): EntryView {
  const { id, sceneId, at, authorId, audience, by } = entry;
  const face =
    entry.kind === "post"
      ? viewPost(entry, viewer)
      : { voided: entry.voided, ...kindOf(cards, entry).view(entry, viewer) };
  return { id, sceneId, at, authorId, audience, by, ...face };
}

function viewPost(post: Post, { gm }: Viewer): Omit<Post, keyof Stamp> {
  const { kind, id, name } = post.speaker;
  return {
    speaker: { kind, name, id: kind === "npc" && !gm ? null : id },
    ...pick(post, "kind", "document", "note", "editedAt", "pinned"),
  };
}

/** What can be searched for in an entry. Pass an onlooker's view, which holds only what all of its readers are shown. */
export function textOf(cards: CardKinds, entry: EntryView): string {
  const texts = entry.kind === "post" ? [plainText(entry.document), entry.note] : kindOf(cards, entry).words(entry);
  return [...new Set(texts)].filter(Boolean).join(" · ");
}
