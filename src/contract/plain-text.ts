import type { Block, Document, Inline } from "./document.ts";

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
