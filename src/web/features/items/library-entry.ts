import type { ItemView } from "../../../contract/items/item.ts";
import type { LibraryEntry } from "../../../contract/library/entry.ts";

/** One of it, as good as new. A library keeps oddities and materials among its gear. */
export function itemEntry({ kind, appearance }: ItemView, known: NonNullable<ItemView["known"]>): LibraryEntry {
  if (kind === "cypher" || kind === "artifact")
    return { kind, details: { ...known, kind, appearance, quantity: 1, identified: true, depleted: false } };
  const { name, text, level, effects } = known;
  return {
    kind: "gear",
    details: { name, quantity: 1, note: text, item: { kind, level }, ...(effects && { effects }) },
  };
}
