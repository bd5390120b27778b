import { LIMITS } from "../../contract/common/limits.ts";
import type { Block, Document, Inline, List, ListItem, Mark, Paragraph } from "../../contract/story/document.ts";
import { bulkOf, plainText } from "../text/document.ts";
import { type Item, type Place, padded, type Quote, type Table } from "./place.ts";

const MARK_ORDER: readonly Mark["type"][] = ["bold", "italic", "underline", "strike", "spoiler", "link", "page"];

interface OpenItem {
  readonly item: Item;
  readonly list: List;
  readonly node: ListItem;
}

/**
 * Builds a document from lines, whatever their source nests in what. A post's nesting is shallow, so a cell or a quote holds
 * a list as lines with their markers, a quote within another stands beside it, and a picture parts whatever it is in.
 */
export class DocumentWriter {
  readonly #blocks: Block[] = [];
  readonly #tables = new Set<Table>();
  readonly #begun = new Set<Item | Quote>();
  #items: OpenItem[] = [];
  #quote: { readonly source: Quote; readonly content: Paragraph[] } | null = null;

  line(inlines: readonly Inline[], { heading, quote, item, cell }: Place = {}): void {
    const content = joined(inlines);
    const blank = content.length === 0;
    if (!cell && !quote && !item) {
      const level = Math.min(heading ?? 0, LIMITS.headingLevels);
      this.block(level > 0 && !blank ? { type: "heading", attrs: { level }, content } : paragraphOf(content));
      return;
    }
    const words = heading ? content.map((inline) => marked(inline, [{ type: "bold" }])) : content;
    if (cell) {
      if (!this.#tables.has(cell.table)) this.block(cell.table);
      this.#tables.add(cell.table);
      const speaker = quote?.speaker && !this.#begun.has(quote) ? [textOf(`${quote.speaker}: `)] : [];
      if (quote) this.#begun.add(quote);
      cell.node.content.push(this.#withMarker(joined([...speaker, ...words]), item));
    } else if (quote) {
      if (this.#quote?.source !== quote && !blank) {
        const paragraphs: Paragraph[] = [];
        this.block({ type: "blockquote", attrs: quote, content: paragraphs });
        this.#quote = { source: quote, content: paragraphs };
      }
      if (this.#quote?.source === quote) this.#quote.content.push(this.#withMarker(words, item));
    } else if (item) this.#listed(paragraphOf(words), item);
  }

  /** Adds a whole block, which ends the quote or the lists before it. */
  block(block: Block): void {
    this.#blocks.push(block);
    this.#items = [];
    this.#quote = null;
  }

  /** The document, without empty lines at either end. It may be too long for a post, and for the contract: see `withinNodes`. */
  finish(): Document {
    for (const table of this.#tables) fillOut(table);
    const shows = (block: Block): boolean => block.type !== "paragraph" || block.content !== undefined;
    const content = this.#blocks.slice(this.#blocks.findIndex(shows), this.#blocks.findLastIndex(shows) + 1);
    return { type: "doc", content };
  }

  #withMarker(content: Inline[], item: Item | undefined): Paragraph {
    if (!item || this.#begun.has(item)) return paragraphOf(content);
    this.#begun.add(item);
    return paragraphOf(joined([textOf(item.number === null ? "• " : `${item.number}. `), ...content]));
  }

  #listed(paragraph: Paragraph, item: Item): void {
    const { listing, number } = item;
    const holders = this.#items.filter((open) => listing.within.includes(open.item));
    const before = this.#items[holders.length];
    if (before?.item === item) {
      before.node.content.push(paragraph);
      this.#items = [...holders, before];
      return;
    }
    // The rest of an item that something has parted is not another item.
    if (this.#begun.has(item)) {
      this.block(paragraph);
      return;
    }
    this.#begun.add(item);
    const follows = before?.item.listing === listing && (number === null || number - 1 === before.item.number);
    const list = follows ? before.list : listFrom(number);
    const holder = holders.at(-1);
    if (!follows && holder) holder.node.content.push(list);
    else if (!follows) this.block(list);
    const node: ListItem = { type: "listItem", content: [paragraph] };
    list.content.push(node);
    this.#items = [...holders, { item, list, node }];
  }
}

export function textOf(text: string, marks: readonly Mark[] = []): Inline {
  const sorted = [...marks].sort((one, other) => MARK_ORDER.indexOf(one.type) - MARK_ORDER.indexOf(other.type));
  return marks.length > 0 ? { type: "text", text, marks: sorted } : { type: "text", text };
}

/** A text or a mention with more marks. A mention is never a link, and no text links to two places. */
export function marked(inline: Inline, added: readonly Mark[]): Inline {
  if (inline.type === "hardBreak" || added.length === 0) return inline;
  const marks = [...added, ...(inline.marks ?? [])].reduce<Mark[]>(withMark, []);
  if (inline.type === "text") return textOf(inline.text, marks);
  const styles = marks.filter((mark) => mark.type !== "link" && mark.type !== "page");
  return styles.length > 0 ? { ...inline, marks: styles } : inline;
}

function withMark(marks: readonly Mark[], mark: Mark): Mark[] {
  const kindOf = ({ type }: Mark): string => (type === "page" ? "link" : type);
  return [...marks.filter((other) => kindOf(other) !== kindOf(mark)), mark];
}

/** Gives every row as many cells as the longest, and every cell a paragraph. */
function fillOut({ content: rows }: Table): void {
  const width = rows.reduce((most, row) => Math.max(most, row.content.length), 0);
  for (const cell of rows.flatMap((row) => padded(row.content, width))) {
    if (cell.content.length === 0) cell.content.push(paragraphOf([]));
  }
}

export function paragraphOf(content: Inline[]): Paragraph {
  return content.length > 0 ? { type: "paragraph", content } : { type: "paragraph" };
}

function listFrom(number: number | null): List {
  if (number === null) return { type: "bulletList", content: [] };
  return { type: "orderedList", attrs: { start: Math.min(Math.max(number, 0), LIMITS.quantity) }, content: [] };
}

/** Joins neighbouring texts that look alike. A line of spaces is an empty one. */
function joined(inlines: readonly Inline[]): Inline[] {
  const all: Inline[] = [];
  for (const inline of inlines) {
    const last = all.at(-1);
    if (inline.type !== "text") all.push(inline);
    else if (last?.type === "text" && JSON.stringify(last.marks) === JSON.stringify(inline.marks))
      last.text += inline.text;
    else if (inline.text !== "") all.push({ ...inline });
  }
  return all.every((inline) => inline.type === "text" && inline.text.trim() === "") ? [] : all;
}

/** For what cannot be split into several posts: a document that the contract accepts, and this very one if it does. */
export function withinNodes(document: Document): Document {
  const content = document.content.map((block) =>
    bulkOf({ type: "doc", content: [block] }).nodes > LIMITS.postNodes ? unformatted([block]) : block,
  );
  if (content.length > LIMITS.postNodes) content.push(unformatted(content.splice(LIMITS.postNodes - 1)));
  return content.every((block, index) => block === document.content[index]) ? document : { type: "doc", content };
}

/** What has more parts than a post can hold keeps its words, all of them covered if any was. */
function unformatted(content: Block[]): Paragraph {
  const covered = JSON.stringify(content).includes('{"type":"spoiler"}');
  return paragraphOf(joined([textOf(plainText({ type: "doc", content }), covered ? [{ type: "spoiler" }] : [])]));
}
