import { elementOf, type HtmlElement, labelOf, within } from "./element.ts";
import { type Item, listingIn, nextItem } from "./place.ts";

// Word copies a list as paragraphs, each with its list and level in `mso-list`, and its marker written out.

export const isWordMarker = (element: HtmlElement | null): boolean => element?.style.get("mso-list") === "ignore";

function markerOf({ node }: HtmlElement): string {
  for (const inner of within(node, 20)) if (isWordMarker(elementOf(inner))) return labelOf(inner);
  return "";
}

/** The number that a marker such as `4.`, `2.1` or `c)` stands for, or null for a bullet. Letters go on from `next`. */
function numberOf(marker: string, next: number | null | undefined): number | null {
  const digits = /(\d{1,9})\D{0,2}$/.exec(marker)?.[1];
  if (digits) return Number(digits);
  const letters = /^\(?([a-z]+)[.)]/i.exec(marker)?.[1]?.toLowerCase();
  if (!letters) return null;
  return next ?? (/^[a-hj-z]$/.test(letters) ? letters.charCodeAt(0) - "a".charCodeAt(0) + 1 : 1);
}

export class WordLists {
  /** The last item of each level down to the latest one. */
  #open: { readonly list: string; readonly level: number; readonly item: Item }[] = [];

  itemOf(paragraph: HtmlElement): Item | undefined {
    const [, list, digit] = /^(l\d+)\s+level(\d)/.exec(paragraph.style.get("mso-list") ?? "") ?? [];
    if (!list) return undefined;
    const level = Number(digit);
    const above = this.#open.filter((open) => open.level < level);
    const before = this.#open.find((open) => open.level === level && open.list === list)?.item.listing;
    const number = numberOf(markerOf(paragraph), before?.next);
    const item = nextItem(before && before.next === number ? before : listingIn(above.at(-1)?.item, number));
    this.#open = [...above, { list, level, item }];
    return item;
  }
}
