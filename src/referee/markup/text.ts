import { LIMITS } from "../../contract/common/limits.ts";
import type { Document, Mark, Paragraph } from "../../contract/story/document.ts";
import { paragraphOf, textOf } from "./writer.ts";

const LINE_END = /\r\n?|\n/;
/** What a word processor puts before a tab in a list or an indented paragraph. */
const MARKER = /^(|[^\p{L}\d]|o|[\da-z]{1,3}[.)])$/iu;

const paragraph = (text: string, marks: readonly Mark[] = []): Paragraph =>
  paragraphOf(text ? [textOf(text, marks)] : []);

/** A paragraph for each line, the empty ones included. */
export function documentFromText(text: string, marks: readonly Mark[]): Document {
  return { type: "doc", content: text.split(LINE_END).map((line) => paragraph(line, marks)) };
}

/** The table that a spreadsheet copies as text, which is all that some give on a phone. Null for any other text. */
export function tableFromText(text: string): Document | null {
  const rows = text.split(LINE_END).map((line) => line.split("\t").map((cell) => cell.trim()));
  if (rows.at(-1)?.join("\t") === "") rows.pop();
  const width = rows[0]?.length ?? 0;
  if (rows.length < 2 || width < 2 || width > LIMITS.tableColumns) return null;
  if (rows.some(({ length }) => length !== width) || rows.every(([first = ""]) => MARKER.test(first))) return null;
  const content = rows.map((cells) => ({
    type: "tableRow" as const,
    content: cells.map((cell) => ({ type: "tableCell" as const, content: [paragraph(cell)] })),
  }));
  return { type: "doc", content: [{ type: "table", content }] };
}
