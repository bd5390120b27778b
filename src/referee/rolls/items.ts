import type { Refusal } from "../../contract/common/refusals.ts";
import type { ItemView } from "../../contract/items/item.ts";

/** What its carrier knows of an item. The GM's view has more, but a roll is told only what the player is. */
export function knownOf(item: ItemView): ItemView["known"] {
  return item.identified ? item.known : null;
}

/** Empty for an unidentified item that the GM has not described. */
export function itemName(item: ItemView): string {
  return knownOf(item)?.name ?? item.appearance;
}

export function isUsable({ kind, depleted }: ItemView): boolean {
  return kind !== "material" && !depleted;
}

/** character.cypher, character.artifact. `field` is that of its id in the command. */
export function usableItem(
  { items }: { readonly items?: readonly ItemView[] | null },
  itemId: string,
  field: string,
): ItemView | Refusal {
  const item = items?.find(({ id }) => id === itemId);
  if (!item) return { code: "item-gone", field };
  return isUsable(item) ? item : { code: item.depleted ? "item-depleted" : "invalid-input", field };
}
