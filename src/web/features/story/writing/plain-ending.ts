import type { Block, Document } from "../../../../contract/story/document.ts";

function isPlain(block: Block): boolean {
  return (
    block.type === "paragraph" && (block.content ?? []).every((part) => part.type === "text" && !part.marks?.length)
  );
}

/** A document's last paragraphs that a plain text field can hold without loss, and all that comes before them. */
export function splitEnding({ content }: Document): [before: Document, ending: Document] {
  const cut = content.findLastIndex((block) => !isPlain(block)) + 1;
  return [
    { type: "doc", content: content.slice(0, cut) },
    { type: "doc", content: content.slice(cut) },
  ];
}

/** The document with this text, a paragraph to a line, in place of its plain ending. */
export function withEnding(document: Document, text: string): Document {
  const lines = text
    .split("\n")
    .map(
      (line): Block => (line ? { type: "paragraph", content: [{ type: "text", text: line }] } : { type: "paragraph" }),
    );
  return { type: "doc", content: [...splitEnding(document)[0].content, ...lines] };
}
