import type { Sheet } from "../../../../contract/characters/sheet.ts";
import type { EntryOf } from "../../../../contract/library/entry.ts";
import { findNamed } from "../../../../referee/rolls/skills.ts";
import { wielded } from "../../../../referee/sheets/arms.ts";
import { KIND_OF, LISTS, type ListName } from "../../../kit/fields/entries.ts";

export type SheetEntry = EntryOf<(typeof KIND_OF)[ListName]>;

/** A sheet with copies of these entries. More of some gear is added to it; anything else that it `had` stays as it was. */
export function withTaken(before: Sheet, entries: readonly SheetEntry[]): { sheet: Sheet; had: string[] } {
  const had: string[] = [];
  let sheet = before;
  // Skills come first, so that a weapon finds the one that it names.
  for (const list of LISTS) {
    for (const entry of entries.filter(({ kind }) => kind === KIND_OF[list])) {
      const own = findNamed<{ name: string }>(sheet[list], entry.details.name);
      if (!own) sheet = { ...sheet, [list]: [...sheet[list], fitted(sheet, entry)] };
      else if (entry.kind !== "gear") had.push(own.name);
      else {
        const more = entry.details.quantity;
        sheet = {
          ...sheet,
          gear: sheet.gear.map((each) => (each === own ? { ...each, quantity: each.quantity + more } : each)),
        };
      }
    }
  }
  return { sheet, had };
}

function fitted(sheet: Sheet, { kind, details }: SheetEntry): SheetEntry["details"] {
  const { armor } = sheet;
  if (kind === "weapon") return wielded(sheet, details);
  if (kind === "gear") {
    const { item: _, ...gear } = details;
    return gear;
  }
  if (kind === "armor") return { ...details, worn: !details.suit || !armor.some(({ suit, worn }) => suit && worn) };
  return details;
}
