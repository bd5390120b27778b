import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { ItemDetails } from "../../contract/items/item.ts";
import type { LibraryEntry, RandomTable } from "../../contract/library/entry.ts";
import { parseDice } from "../../rules/index.ts";
import { shorten } from "../text/shorten.ts";

interface Goods {
  readonly item: ItemDetails | null;
  readonly gear: Sheet["gear"][number] | null;
}

const PLAIN_ITEM = { identified: false, appearance: "", occultic: false, depletion: null, depleted: false } as const;

/** What an entry is when it is given. A weapon or armor travels as gear that carries its figures. */
export function goodsOf(entry: LibraryEntry): Goods {
  switch (entry.kind) {
    case "cypher":
    case "artifact":
      return asItem(entry.details);
    case "gear": {
      const { item, ...gear } = { ...entry.details, quantity: Math.max(1, entry.details.quantity) };
      if (!item) return { item: null, gear };
      const { name, quantity, note, effects } = gear;
      return asItem({ ...PLAIN_ITEM, ...item, name, quantity, text: note, ...(effects && { effects }) });
    }
    case "weapon":
      return { item: null, gear: { name: entry.details.name, quantity: 1, note: "", weapon: entry.details } };
    case "armor":
      return { item: null, gear: { name: entry.details.name, quantity: 1, note: "", armor: entry.details } };
    default:
      return { item: null, gear: null };
  }
}

function asItem(item: ItemDetails): Goods {
  const rollable = typeof item.level === "number" || parseDice(item.level) !== null;
  return { item: rollable ? item : { ...item, level: 1, unstated: true }, gear: null };
}

/** A row that leads to no entry is an item of its own words. */
export function wordsAsItem({ text, entry }: RandomTable["rows"][number]): ItemDetails {
  const kind = entry?.kind === "cypher" || entry?.kind === "artifact" ? entry.kind : "other";
  const name = entry?.name ?? shorten(text.split("\n", 1).join("").trim(), LIMITS.name);
  return {
    kind,
    name,
    level: 1,
    ...(kind !== "other" && { unstated: true }),
    text: text === name ? "" : text,
    quantity: 1,
    ...PLAIN_ITEM,
  };
}
