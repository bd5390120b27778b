import { z } from "zod";
import { Gear, Sheet } from "../../contract/characters/sheet.ts";
import { IMPORT_LIMITS } from "../../contract/common/limits.ts";
import { Id } from "../../contract/common/primitives.ts";
import { ItemDetails, ItemLevel } from "../../contract/items/item.ts";

export const Item = ItemDetails.omit({ identified: true })
  .extend({
    id: Id,
    level: ItemLevel,
    /** action.identify: the characters who know what it is. */
    understoodBy: z.union([z.literal("everyone"), z.array(Id).max(IMPORT_LIMITS.decisions).readonly()]),
  })
  .readonly();
export type Item = z.infer<typeof Item>;

/** What the party keeps in common. */
export const Stash = z
  .object({ items: z.array(Item).readonly(), gear: z.array(Gear).readonly(), money: Sheet.shape.money })
  .readonly();
export type Stash = z.infer<typeof Stash>;

const EMPTY: Stash = { items: [], gear: [], money: 0 };

/** A game has none until something is put in it. */
export function stashOf({ stash }: { readonly stash?: Stash }): Stash {
  return stash ?? EMPTY;
}

/** With null, whether everyone does. */
export function understands({ understoodBy }: Pick<Item, "understoodBy">, characterId: string | null): boolean {
  return understoodBy === "everyone" || (characterId !== null && understoodBy.includes(characterId));
}
