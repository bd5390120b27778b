import type { Node } from "@tiptap/pm/model";
import { Transform } from "@tiptap/pm/transform";
import { LIMITS } from "../../../../contract/common/limits.ts";
import { secretTagsIn } from "../../../../referee/text/secret-tags.ts";

// The square-bracket tags of forums.

const FORMAT_TAG = /\[(\/?)(b|i|u|quote)(?:=([^[\]\n]*))?\]/gi;
const MARKS: Readonly<Record<string, string>> = { b: "bold", i: "italic", u: "underline" };

interface Tag {
  readonly from: number;
  readonly to: number;
  readonly match: RegExpExecArray;
}

/** The text with each character at its position, so that a tag is found even if formatting starts or ends inside it. */
function flattened(doc: Node): string {
  let text = "";
  doc.descendants((node, position) => {
    if (node.isTextblock) text = text.padEnd(position + 1, "\n") + node.textBetween(0, node.content.size, null, "\n");
    return !node.isTextblock;
  });
  return text;
}

function formatTagsIn(doc: Node): Tag[] {
  const matches = [...flattened(doc).matchAll(FORMAT_TAG)];
  return matches.map((match) => ({ from: match.index, to: match.index + match[0].length, match }));
}

/** Turns each pair of tags within a range into what it stands for. One without its partner stays as text. */
export function convertTags(transform: Transform, from: number, to: number): void {
  const open = new Map<string, Tag[]>();
  for (const tag of formatTagsIn(transform.doc).filter((found) => found.from >= from && found.to <= to)) {
    const [, slash, written = ""] = tag.match;
    const name = written.toLowerCase();
    const waiting = open.get(name) ?? [];
    open.set(name, waiting);
    const opener = slash ? waiting.pop() : void waiting.push(tag);
    if (opener) convertPair(transform, name, opener, tag);
  }
}

function convertPair(transform: Transform, name: string, opener: Tag, closer: Tag): void {
  const { mapping, doc } = transform;
  const [start, from] = [mapping.map(opener.from), mapping.map(opener.to, -1)];
  const [to, end] = [mapping.map(closer.from), mapping.map(closer.to, -1)];
  // Pairs that cross a quote's edge have lost their place.
  if (start >= from || to >= end) return;
  const { schema } = doc.type;
  const mark = MARKS[name];
  if (mark) {
    transform.addMark(from, to, schema.mark(mark)).delete(to, end).delete(start, from);
    return;
  }
  const paragraphs: Node[] = [];
  doc.cut(from, to).descendants((node) => {
    if (node.isTextblock && node.content.size > 0) paragraphs.push(schema.node("paragraph", null, node.content));
    return !node.isTextblock;
  });
  if (paragraphs.length === 0) return;
  const speaker = namesIn(opener.match[3] ?? "")[0]?.slice(0, LIMITS.name) ?? null;
  transform.replaceRangeWith(start, end, schema.node("blockquote", { speaker }, paragraphs));
}

function namesIn(list: string): string[] {
  return list
    .split(/[,;]| (?:y|e|and) /)
    .map((name) => name.replace(/^[\s"'“”]+|[\s"'“”]+$/g, ""))
    .filter(Boolean);
}

/** A text without its tags for secrets, and for each opening tag the names in it. */
export function withoutSecretTags(doc: Node): { readonly doc: Node; readonly named: string[][] } {
  const tags = secretTagsIn(flattened(doc));
  const transform = new Transform(doc);
  for (const { from, to } of [...tags].reverse()) transform.delete(from, to);
  return { doc: transform.doc, named: tags.flatMap(({ names }) => (names === null ? [] : [namesIn(names)])) };
}
