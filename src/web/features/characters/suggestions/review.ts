import type { Sheet } from "../../../../contract/characters/sheet.ts";
import type { ItemDetails } from "../../../../contract/items/item.ts";
import type { LibraryEntry } from "../../../../contract/library/entry.ts";
import { proseOf } from "../../../../referee/text/prose.ts";
import type { Effect } from "../../../../rules/index.ts";
import { asEntry } from "../../../kit/fields/entries.ts";

const LISTS = ["abilities", "attacks", "armor", "gear"] as const;

/** Items by whatever tells them apart: their ids in a game, their positions in a file. */
export type Items = ReadonlyMap<string, ItemDetails>;

/** The effects that a person has settled on, by the key of each entry that was reviewed. */
export type Review = ReadonlyMap<string, Effect[]>;

function keyOf(list: (typeof LISTS)[number], name: string): string {
  return `${list}:${name}`;
}

/** The entries with a text of which nobody has said yet what it does, by their keys. */
export function unreviewed(sheet: Sheet, items: Items): [key: string, entry: LibraryEntry][] {
  const onSheet = LISTS.flatMap((list) =>
    sheet[list].flatMap((entry): [string, LibraryEntry][] =>
      entry.effects ? [] : [[keyOf(list, entry.name), asEntry(list, entry)]],
    ),
  );
  const carried = [...items].flatMap(([key, details]): [string, LibraryEntry][] =>
    details.identified && !details.effects && details.kind !== "material"
      ? [[key, { kind: details.kind === "cypher" ? "cypher" : "artifact", details }]]
      : [],
  );
  return [...onSheet, ...carried].filter(([, entry]) => proseOf(entry) !== "");
}

export function reviewed(sheet: Sheet, review: Review): Sheet {
  const lists = LISTS.map((list) => [
    list,
    sheet[list].map((entry) => {
      const effects = review.get(keyOf(list, entry.name));
      return effects ? { ...entry, effects } : entry;
    }),
  ]);
  return { ...sheet, ...Object.fromEntries(lists) };
}
