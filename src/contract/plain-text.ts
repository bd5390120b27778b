import type { Block, Document } from "./document.ts";

/** A post's words without their formatting, a line for each paragraph. */
export function plainText(document: Document): string {
  return document.content.map(blockText).join("\n");
}

function blockText(block: Block): string {
  if (block.type === "horizontalRule") return "";
  if (block.type === "blockquote") return block.content.map(blockText).join("\n");
  return (block.content ?? []).map((inline) => (inline.type === "text" ? inline.text : "\n")).join("");
}
