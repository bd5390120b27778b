import { LIMITS } from "../../contract/common/limits.ts";
import type { Block } from "../../contract/story/document.ts";

// Where a line stands in its source, which may nest as it likes. Two lines share a quote, a list or an item if they have
// the same object.

export type Quote = Extract<Block, { type: "blockquote" }>["attrs"];
export type Table = Extract<Block, { type: "table" }>;
export type Cell = Table["content"][number]["content"][number];

export interface Listing {
  /** The next item's number, or null for bullets. */
  next: number | null;
  /** The items that it is within, the outermost first. */
  readonly within: readonly Item[];
}

export interface Item {
  readonly listing: Listing;
  readonly number: number | null;
}

export interface Place {
  readonly heading?: number | undefined;
  readonly quote?: Quote | undefined;
  readonly item?: Item | undefined;
  readonly cell?: { readonly table: Table; readonly node: Cell } | undefined;
}

/** As much of a text as a field of that length holds. */
export function clipped(text: string, length: number): string {
  return text
    .trim()
    .normalize()
    .slice(0, length)
    .replace(/\p{Surrogate}$/u, "")
    .trim();
}

export function quoteBy(speaker: string | null, entryId: string | null = null): Quote {
  return { entryId, speaker: speaker === null ? null : clipped(speaker, LIMITS.name) };
}

/** A list that is too deep stands beside the deepest one. */
export function listingIn(parent: Item | undefined, start: number | null): Listing {
  return { next: start, within: parent ? [...parent.listing.within, parent].slice(0, LIMITS.listLevels - 1) : [] };
}

export function nextItem(listing: Listing): Item {
  return { listing, number: listing.next === null ? null : listing.next++ };
}

export function padded(cells: Cell[], length: number): Cell[] {
  while (cells.length < length) cells.push({ type: cells.at(-1)?.type ?? "tableCell", content: [] });
  return cells;
}
