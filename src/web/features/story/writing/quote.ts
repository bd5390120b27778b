import type { EntryOf } from "../../../../contract/game/entries.ts";
import type { Block, Document } from "../../../../contract/story/document.ts";
import { quotedIn } from "../../../../referee/text/document.ts";

type Paragraph = Extract<Block, { type: "paragraph" }>;

/** Adds a post's own words, with a line after them to answer on. Its quotes and pictures are left out. */
export function withQuote(document: Document, post: EntryOf<"post">): Document {
  const content = post.document.content.flatMap((block): Paragraph[] =>
    (block.type === "paragraph" || block.type === "heading") && block.content
      ? [{ type: "paragraph", content: block.content }]
      : [],
  );
  if (content.length === 0 || quotedIn(document).includes(post.id)) return document;
  const last = document.content.at(-1);
  const written = last?.type === "paragraph" && !last.content ? document.content.slice(0, -1) : document.content;
  const attrs = { entryId: post.id, speaker: post.speaker.name };
  return { type: "doc", content: [...written, { type: "blockquote", attrs, content }, { type: "paragraph" }] };
}
