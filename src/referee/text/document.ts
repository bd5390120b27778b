import type { Block, Document, Inline } from "../../contract/story/document.ts";

/** A post's words without their formatting, a line for each paragraph. A picture stands as its description. */
export function plainText(document: Document): string {
  return document.content.map(blockText).join("\n");
}

function blockText(block: Block): string {
  if (block.type === "horizontalRule") return "";
  if (block.type === "picture") return block.attrs.alt;
  if (block.type === "blockquote") return block.content.map(blockText).join("\n");
  return (block.content ?? []).map(inlineText).join("");
}

function inlineText(inline: Inline): string {
  if (inline.type === "mention") return `@${inline.attrs.label}`;
  return inline.type === "text" ? inline.text : "\n";
}

/** What a post takes to store and to show, besides its words. */
export function bulkOf({ content }: Document): { nodes: number; linkCharacters: number } {
  const blocks = content.flatMap((block): Block[] =>
    block.type === "blockquote" ? [block, ...block.content] : [block],
  );
  const inlines = blocks.flatMap((block) =>
    block.type === "paragraph" || block.type === "heading" ? (block.content ?? []) : [],
  );
  const marks = inlines.flatMap((inline) => (inline.type === "text" ? (inline.marks ?? []) : []));
  return {
    nodes: blocks.length + inlines.length + marks.length,
    linkCharacters: marks.reduce((sum, mark) => sum + (mark.type === "link" ? mark.attrs.href.length : 0), 0),
  };
}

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
