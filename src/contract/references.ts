import type { Document } from "./document.ts";

// The ids that a post's text refers to, each once.

export function picturesIn({ content }: Document): string[] {
  return [...new Set(content.flatMap((block) => (block.type === "picture" ? [block.attrs.id] : [])))];
}

export function quotedIn({ content }: Document): string[] {
  return [...new Set(content.flatMap((block) => (block.type === "blockquote" ? (block.attrs.entryId ?? []) : [])))];
}

/** A mention inside a quote was someone else's, and calls nobody again. */
export function mentionedIn({ content }: Document): string[] {
  const inlines = content.flatMap((block) =>
    block.type === "paragraph" || block.type === "heading" ? (block.content ?? []) : [],
  );
  return [...new Set(inlines.flatMap((inline) => (inline.type === "mention" ? [inline.attrs.id] : [])))];
}
