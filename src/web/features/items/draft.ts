import type { ItemDetails } from "../../../contract/items/item.ts";
import { parseNumber } from "../../ui/parse-number.ts";

/** An item in a form, whose level is as it was typed. */
export type ItemDraft = ItemDetails & { readonly level: string };

export const BLANK_ITEM: ItemDraft = {
  kind: "cypher",
  name: "",
  level: "1",
  text: "",
  quantity: 1,
  identified: true,
  appearance: "",
  occultic: false,
  depletion: null,
  depleted: false,
};

/** A level that is no number goes as dice, for the table to roll or refuse. */
export function detailsOf(draft: ItemDraft): ItemDetails {
  const level = parseNumber(draft.level);
  return { ...draft, level: Number.isNaN(level) ? draft.level : level };
}

/** What the new kind does not ask for must not linger unseen. */
export function asKind(draft: ItemDraft, kind: ItemDetails["kind"]): ItemDraft {
  const depletion = kind === "artifact" ? (draft.depletion ?? { atMost: 1, sides: 20 }) : null;
  return { ...draft, kind, depletion, occultic: draft.occultic && kind === "cypher" };
}
