import { ownWords } from "../../referee/text/document.ts";
import { listOf } from "./by-id.ts";
import type { Entry, Post } from "./cards.ts";
import type { TableEvent } from "./events.ts";
import type { GameState } from "./state.ts";

const EXCERPT_CHARACTERS = 200;

/** Logs each written card once, in its final form, and keeps in the state only what a decision or a fight still needs. */
export function holding(state: GameState, written: readonly Entry[], record: Entry | null): TableEvent[] {
  const held = new Set<string | null>();
  for (const { entryId, alsoHolds } of listOf(state.decisions)) held.add(entryId).add(alsoHolds);
  for (const { windowId } of listOf(state.fights)) held.add(windowId);
  const isWritten = (id: string): boolean => written.some((entry) => entry.id === id);
  const taken = record && held.has(record.id) && !isWritten(record.id) ? [record] : [];
  const logged = [...written, ...taken].filter(({ id, kind }) => kind !== "post" || held.has(id));
  const cards = new Set(logged.map(({ id }) => id));
  return [
    ...logged.map(
      (entry): TableEvent => ({
        type: "card-written",
        card: entry.kind === "post" ? excerptOf(entry) : entry,
        open: held.has(entry.id),
      }),
    ),
    ...listOf(state.open)
      .filter(({ id }) => !held.has(id) && !cards.has(id))
      .map(({ id }): TableEvent => ({ type: "card-released", id })),
  ];
}

/** Of a post the state holds only the end of its own words, which is where it asks its question. */
function excerptOf(post: Post): Post {
  const letters = [...(ownWords(post.document) || post.note)];
  const end = letters.slice(-EXCERPT_CHARACTERS).join("");
  const text = letters.length > EXCERPT_CHARACTERS ? `…${end.slice(end.indexOf(" ") + 1)}` : end;
  const content = text === "" ? {} : { content: [{ type: "text" as const, text }] };
  return { ...post, note: "", document: { type: "doc", content: [{ type: "paragraph", ...content }] } };
}
