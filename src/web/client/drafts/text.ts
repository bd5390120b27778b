import type { Document } from "../../../contract/story/document.ts";
import { plainText } from "../../../referee/text/document.ts";

/** What is written in a post. */
export interface Text {
  readonly document: Document;
  readonly note: string;
}

export function emptyText(): Text {
  return { document: { type: "doc", content: [{ type: "paragraph" }] }, note: "" };
}

export function isBlank({ document, note }: Text): boolean {
  return (plainText(document) + note).trim() === "" && document.content.every(({ type }) => type !== "picture");
}
