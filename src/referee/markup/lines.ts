import type { Block, Document, Inline, List } from "../../contract/story/document.ts";
import { type Cell, type Item, listingIn, nextItem, type Place, type Table } from "./place.ts";

export interface Line {
  readonly inlines: readonly Inline[];
  readonly place: Place;
}

/** A document as what a `DocumentWriter` would be given to write it again. */
export function linesIn({ content }: Document): (Line | Block)[] {
  return content.flatMap((block): (Line | Block)[] => {
    switch (block.type) {
      case "paragraph":
        return [lineOf(block, {})];
      case "heading":
        return [lineOf(block, { heading: block.attrs?.level ?? 1 })];
      case "blockquote":
        return block.content.map((paragraph) => lineOf(paragraph, { quote: block.attrs }));
      case "bulletList":
      case "orderedList":
        return listLines(block);
      case "table":
        return tableLines(block);
      default:
        return [block];
    }
  });
}

function lineOf({ content = [] }: { content?: Inline[] | undefined }, place: Place): Line {
  return { inlines: content, place };
}

function listLines(list: List, parent?: Item): Line[] {
  const listing = listingIn(parent, list.type === "orderedList" ? list.attrs.start : null);
  return list.content.flatMap(({ content }) => {
    const item = nextItem(listing);
    return content.flatMap((child) => (child.type === "paragraph" ? lineOf(child, { item }) : listLines(child, item)));
  });
}

function tableLines({ content: rows }: Table): Line[] {
  const table: Table = { type: "table", content: [] };
  return rows.flatMap((row) => {
    const cells: Cell[] = [];
    table.content.push({ type: "tableRow", content: cells });
    return row.content.flatMap(({ type, content }) => {
      const node: Cell = { type, content: [] };
      cells.push(node);
      return content.map((paragraph) => lineOf(paragraph, { cell: { table, node } }));
    });
  });
}
