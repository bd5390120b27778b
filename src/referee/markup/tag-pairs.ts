import { searchable } from "../text/pieces.ts";
import type { Line } from "./lines.ts";

// Finds the square-bracket tags of forums, and which closes which.

const TAG = /\[(\/?)(\*|[a-z][a-z1-6]{0,8})(?:=([^[\]\n]*)| (\w+=[^[\]\n]*))?\]/gi;

const SYNONYMS = new Map([
  ["strike", "s"],
  ["del", "s"],
  ["ispoiler", "spoiler"],
  ["cita", "quote"],
  ["li", "*"],
]);
/** These may cross each other, as in `[b][i]…[/b][/i]`. */
const INLINE = /^(b|i|u|s|spoiler|color|url|email|img|size|font|sub|sup)$/;
const BLOCK = /^(quote|list|ul|ol|h[1-6]|table|tr|td|th|code|center|left|right|justify|align|indent)$/;

export interface Tag {
  readonly from: number;
  readonly to: number;
  readonly name: string;
  readonly closes: boolean;
  /** What follows `=`, without its quotation marks, or else the value of an attribute that names somebody. */
  readonly value: string;
  /** The text from it to the next tag or the line's end. */
  readonly following: string;
  partner?: Tag;
}

export const isBlockTag = ({ name }: Tag): boolean => BLOCK.test(name);

function valueIn(given: string | undefined, attributes = ""): string {
  const written = (given ?? /\b(?:author|name|user|title)=(.*)/i.exec(attributes)?.[1] ?? "").trim();
  const quoted = /^["“](.*?)["”]|^'(.*?)'(?: |$)/.exec(written);
  return (quoted?.[1] ?? quoted?.[2] ?? written.replace(/ \w+=.*/, "")).trim();
}

function tagsIn({ inlines }: Line): Tag[] {
  const text = searchable(inlines);
  return [...text.matchAll(TAG)].map(
    ({ 0: whole, 1: slash, 2: written = "", 3: given, 4: attributes, index }, at, all) => {
      const name = written.toLowerCase();
      const to = index + whole.length;
      const [value, following] = [valueIn(given, attributes), text.slice(to, all[at + 1]?.index)];
      return { from: index, to, name: SYNONYMS.get(name) ?? name, closes: slash === "/", value, following };
    },
  );
}

/** What is between `[code]` and `[/code]` was shown as it is written. */
function outsideCode(tags: readonly Tag[]): Tag[] {
  const lastEnd = tags.findLastIndex(({ name, closes }) => name === "code" && closes);
  let inCode = false;
  return tags.filter(({ name, closes }, index) => {
    const kept = !inCode || (name === "code" && closes);
    if (name === "code") inCode = !closes && index < lastEnd;
    return kept;
  });
}

/** Each line's tags that mean something: those with a partner, a rule, and an item's. Any other stays as text. */
export function tagsByLine(lines: readonly Line[]): Map<Line, Tag[]> {
  const found = lines.map((line) => [line, tagsIn(line)] as const);
  const waiting = new Map<string, Tag[]>();
  const blocks: Tag[] = [];
  const meant = new Set<Tag>();
  for (const tag of outsideCode(found.flatMap(([, tags]) => tags))) {
    if (tag.name === "hr" || tag.name === "*") meant.add(tag);
    if (!INLINE.test(tag.name) && !isBlockTag(tag)) continue;
    const open = waiting.get(tag.name) ?? [];
    waiting.set(tag.name, open);
    if (!tag.closes) {
      open.push(tag);
      if (isBlockTag(tag)) blocks.push(tag);
      continue;
    }
    const opener = open.pop();
    if (!opener) continue;
    // A block that is still open where the one around it closes has lost its partner.
    while (isBlockTag(tag) && blocks.length > 0) {
      const inner = blocks.pop();
      if (inner === opener) break;
      if (inner) waiting.get(inner.name)?.pop();
    }
    tag.partner = opener;
    meant.add(opener).add(tag);
  }
  return new Map(found.map(([line, tags]) => [line, tags.filter((tag) => meant.has(tag))]));
}
