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

/** What an entry is when it is given. A weapon or armor comes as gear, since wielding it is a change to a sheet. */
export function goodsOf(entry: LibraryEntry): Goods {
  switch (entry.kind) {
    case "cypher":
    case "artifact": {
      const { level } = entry.details;
      const rollable = typeof level === "number" || parseDice(level) !== null;
      return { item: rollable ? entry.details : { ...entry.details, level: 1, unstated: true }, gear: null };
    }
    case "gear":
      return { item: null, gear: { ...entry.details, quantity: Math.max(1, entry.details.quantity) } };
    case "weapon":
    case "armor":
      return { item: null, gear: { name: entry.details.name, quantity: 1, note: entry.details.text ?? "" } };
    default:
      return { item: null, gear: null };
  }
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
    identified: false,
    appearance: "",
    occultic: false,
    depletion: null,
    depleted: false,
  };
}
