import type { ItemView } from "../../../contract/items/item.ts";
import type { LibraryEntry } from "../../../contract/library/entry.ts";

/** One of it, as good as new. A library has no oddities or materials, so it keeps those as gear. */
export function itemEntry({ kind, appearance }: ItemView, known: NonNullable<ItemView["known"]>): LibraryEntry {
  if (kind === "cypher" || kind === "artifact")
    return { kind, details: { ...known, kind, appearance, quantity: 1, identified: true, depleted: false } };
  const { name, text, effects } = known;
  return { kind: "gear", details: { name, quantity: 1, note: text, ...(effects && { effects }) } };
}
