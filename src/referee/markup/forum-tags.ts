import { LIMITS } from "../../contract/common/limits.ts";
import type { Document, Inline, Mark } from "../../contract/story/document.ts";
import { piecesOf } from "../text/pieces.ts";
import { type Line, linesIn } from "./lines.ts";
import { typedLink } from "./links.ts";
import { inkOf, isCovered, PLAIN } from "./look.ts";
import { type Cell, type Listing, listingIn, nextItem, type Place, quoteBy, type Table } from "./place.ts";
import { isBlockTag, type Tag, tagsByLine } from "./tag-pairs.ts";
import { DocumentWriter, marked, textOf } from "./writer.ts";

/**
 * The document with a forum's tags, such as `[b]` or `[quote=Irsa]`, turned into what they stand for. One without its partner
 * stays as text, and so do the tags for secrets. It is for what is pasted or imported: what is typed stays as typed.
 */
export function withForumTags(document: Document): Document {
  const parts = linesIn(document);
  const tags = tagsByLine(parts.filter((part) => "inlines" in part));
  if ([...tags.values()].every((found) => found.length === 0)) return document;
  const writer = new DocumentWriter();
  const reader = new TagReader(writer);
  for (const part of parts) {
    if ("inlines" in part) reader.read(part, tags.get(part) ?? []);
    else writer.block(part);
  }
  return writer.finish();
}

const STYLES = { b: "bold", i: "italic", u: "underline", s: "strike", spoiler: "spoiler" } as const;

function markOf({ name, value, following }: Tag): Mark | null {
  if (name in STYLES) return { type: STYLES[name as keyof typeof STYLES] };
  if (name === "color") return isCovered({ ...PLAIN, ink: inkOf(value.toLowerCase()) }) ? { type: "spoiler" } : null;
  if (!/^(url|email|img)$/.test(name)) return null;
  // Showing another site's picture would tell that site who reads, so it is a link too.
  const href = typedLink(name === "img" ? following : value || following);
  return href ? { type: "link", attrs: { href } } : null;
}

/** What an open block tag makes of the lines in it. */
interface Frame {
  place: Place;
  readonly listing?: Listing | undefined;
  readonly table?: Table | undefined;
}

class TagReader {
  readonly #writer: DocumentWriter;
  readonly #frames: Frame[] = [];
  /** The marks of the open tags, by type, the innermost last. */
  readonly #marks = new Map<Mark["type"], Mark[]>();
  #place: Place = {};
  #inlines: Inline[] = [];

  constructor(writer: DocumentWriter) {
    this.#writer = writer;
  }

  get #frame(): Frame {
    return this.#frames.at(-1) ?? { place: {} };
  }

  read({ inlines, place }: Line, tags: readonly Tag[]): void {
    this.#place = place;
    let last: Tag | undefined;
    let parted = false;
    for (const { inline, span } of piecesOf(inlines, tags)) {
      const tag = span?.name === "*" && !this.#frame.listing ? undefined : span;
      if (!tag) this.#add(inline);
      else if (tag === last) continue;
      else if (isBlockTag(tag) || tag.name === "*" || tag.name === "hr") {
        this.#write(true);
        this.#blockTag(tag);
        parted = true;
      } else this.#inlineTag(tag);
      last = tag ?? last;
    }
    const spaced = !last && !this.#frame.listing && !this.#frame.table;
    if (spaced && this.#inlines.length === 0) this.#writer.line([], { ...place, ...this.#frame.place });
    else this.#write(parted);
  }

  #add(inline: Inline): void {
    const marks = [...this.#marks.values()].flatMap((open) => open.at(-1) ?? []);
    this.#inlines.push(marked(inline, marks));
  }

  /** The spaces and breaks around a block's tags only lay out its source. */
  #write(trim: boolean): void {
    const shows = (inline: Inline): boolean =>
      inline.type === "text" ? /\S/.test(inline.text) : inline.type === "mention";
    const all = this.#inlines;
    const [first, last] = [all.findIndex(shows), all.findLastIndex(shows)];
    this.#inlines = [];
    if (first < 0) return;
    const trimmed = all.slice(first, last + 1).map((inline, index) => {
      if (inline.type !== "text") return inline;
      const text = index === 0 ? inline.text.trimStart() : inline.text;
      return { ...inline, text: index === last - first ? text.trimEnd() : text };
    });
    this.#writer.line(trim ? trimmed : all, { ...this.#place, ...this.#frame.place });
  }

  #inlineTag(tag: Tag): void {
    const { name, value, closes } = tag;
    if (name === "spoiler" && value && !closes) {
      this.#add(textOf(/[\p{L}\d]$/u.test(value) ? `${value}:` : value, [{ type: "bold" }]));
      this.#add(textOf(" "));
    }
    const mark = markOf(tag.partner ?? tag);
    if (!mark) return;
    const open = this.#marks.get(mark.type) ?? [];
    this.#marks.set(mark.type, open);
    if (closes) open.pop();
    else open.push(mark);
  }

  #blockTag(tag: Tag): void {
    const frame = this.#frame;
    if (tag.name === "hr") {
      if (!tag.closes && !this.#place.cell && !frame.place.cell) this.#writer.block({ type: "horizontalRule" });
    } else if (tag.name === "*") {
      if (!tag.closes && frame.listing) frame.place = { ...frame.place, item: nextItem(frame.listing) };
    } else if (tag.closes) this.#frames.pop();
    else this.#frames.push(frameOf(tag, frame));
  }
}

function frameOf({ name, value }: Tag, outer: Frame): Frame {
  const { place, table } = outer;
  if (/^h\d$/.test(name)) return { place: { ...place, heading: Number(name[1]) } };
  switch (name) {
    case "quote":
      // Some forums add the post's number to the name.
      return { place: { ...place, item: undefined, quote: quoteBy(value.replace(/;\d.*|, ?post:.*/, "") || null) } };
    case "list":
    case "ul":
    case "ol": {
      const numbered = name === "ol" || /^(\d+|[ai]|decimal)$/i.test(value);
      return { place, listing: listingIn(place.item, numbered ? Number(/^\d{1,9}$/.exec(value)?.[0] ?? 1) : null) };
    }
    case "table":
      return { place, table: place.cell || place.quote ? undefined : { type: "table", content: [] } };
    case "tr":
      table?.content.push({ type: "tableRow", content: [] });
      return { place, table };
    case "td":
    case "th": {
      const row = table?.content.at(-1)?.content;
      const added: Cell = { type: name === "th" ? "tableHeader" : "tableCell", content: [] };
      // Cells past the last column join it.
      if (row && row.length < LIMITS.tableColumns) row.push(added);
      const node = row?.at(-1);
      return { place: table && node ? { cell: { table, node } } : place };
    }
    default:
      return { ...outer };
  }
}
