import { LIMITS } from "../../contract/common/limits.ts";
import { childrenOf, type HtmlElement, type HtmlNode, numberIn, within } from "./element.ts";
import { isShown, PLAIN } from "./look.ts";
import { type Cell, type Place, padded, type Table } from "./place.ts";

/**
 * What becomes of a table: the place of each of its cells in a post's table, a line for each row if it is too wide for one,
 * or the mere blocks that it lays out.
 */
export type Grid = ReadonlyMap<HtmlNode, Place["cell"]> | "lines" | "layout";

const shownIn = (element: HtmlElement): HtmlElement[] => childrenOf(element).filter((child) => isShown(child, PLAIN));

function rowsOf(table: HtmlElement): HtmlElement[][] {
  return shownIn(table)
    .flatMap((child) => (/^t(head|body|foot)$/.test(child.tag) ? shownIn(child) : child))
    .filter(({ tag }) => tag === "tr")
    .map((row) => shownIn(row).filter(({ tag }) => tag === "td" || tag === "th"))
    .filter((cells) => cells.length > 0);
}

/** It stops at the first table within, so no node is looked at for two tables. */
function laysOut(table: HtmlElement): boolean {
  for (const { nodeName } of within(table.node)) if (/^(table|blockquote)$/i.test(nodeName)) return true;
  return table.attributes.get("role") === "presentation";
}

/** A cell that spans others keeps the first of its places, and the rest are empty. */
export function gridOf(element: HtmlElement): Grid {
  if (laysOut(element)) return "layout";
  const table: Table = { type: "table", content: [] };
  const places = new Map<HtmlNode, Place["cell"]>();
  const freeFromRow: number[] = [];
  let width = 0;
  for (const [row, cells] of rowsOf(element).entries()) {
    const content: Cell[] = [];
    let column = 0;
    for (const cell of cells) {
      while ((freeFromRow[column] ?? 0) > row) column++;
      if (column >= LIMITS.tableColumns) return "lines";
      const node: Cell = { type: cell.tag === "th" ? "tableHeader" : "tableCell", content: [] };
      padded(content, column).push(node);
      places.set(cell.node, { table, node });
      const end = Math.min(column + (numberIn(cell, "colspan") || 1), LIMITS.tableColumns);
      while (column < end) freeFromRow[column++] = row + (numberIn(cell, "rowspan") || 1);
    }
    width = Math.max(width, content.length);
    table.content.push({ type: "tableRow", content });
  }
  return width > 1 ? places : "layout";
}
