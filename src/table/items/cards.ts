import type { EntryOf } from "../../contract/game/entries.ts";
import type { ItemLabel, ItemUse } from "../../contract/items/cards.ts";
import type { Ledger } from "../ledger/delta.ts";
import { type Item, understands } from "../state.ts";

// The cards about items as they are stored: each label has its secrets, and says whether they are secret.

export interface InventoryCard extends Omit<EntryOf<"inventory">, "overLimit">, Ledger {
  /** The fields whose changes are the GM's to see. */
  readonly secret: readonly string[];
  /** Of whoever came by a cypher: what they now carry, as the GM counts it and as their player can. */
  readonly cyphers: {
    readonly characterId: string;
    readonly load: number;
    readonly knownLoad: number;
    readonly limit: number;
  } | null;
}

export interface Use extends ItemUse {
  readonly itemId: string;
}

export interface UseCard extends EntryOf<"use">, Ledger {
  readonly use: Use;
}

/** A card tells of an item no more than the character whose card it is knows. */
export function labelOf(item: Item, characterId: string, quantity: number): ItemLabel {
  const { kind, appearance, name, level } = item;
  return { kind, appearance, quantity, identified: understands(item, characterId), known: { name, level } };
}
