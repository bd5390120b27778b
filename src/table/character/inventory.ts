import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { ItemDetails } from "../../contract/items/item.ts";
import { cypherLoad, DICE_LIMITS, MAX_ITEM_LEVEL, parseDice } from "../../rules/index.ts";
import { type Character, type Item, understands } from "../state.ts";
import type { Turn } from "../turn.ts";

/** To be asked of every item before any is made, since making one may draw dice. `path` is the list's in the command. */
export function checkItems(items: readonly ItemDetails[], carried: number, path: string): Refusal | null {
  if (carried + items.length > LIMITS.listItems)
    return { code: "too-many", field: path, params: { limit: LIMITS.listItems } };
  const index = items.findIndex(({ level }) => typeof level === "string" && !parseDice(level));
  return index < 0 ? null : { code: "invalid-dice", field: `${path}.${index}.level`, params: DICE_LIMITS };
}

/** character.cypher: a level given as dice is rolled when the item is found. */
export function makeItem({ world }: Turn, { identified, level, ...details }: ItemDetails): Item {
  const dice = typeof level === "string" ? parseDice(level) : null;
  const rolled = dice
    ? Array.from({ length: dice.count }, () => world.dice(dice.sides)).reduce((sum, die) => sum + die, dice.plus)
    : Number(level);
  return {
    ...details,
    id: world.newId(),
    level: Math.min(MAX_ITEM_LEVEL, Math.max(1, rolled)),
    understoodBy: identified ? "everyone" : [],
  };
}

/** character.cypher. Without the GM's secrets, one that is unidentified counts as 1. A broken one counts for nothing. */
export function loadOf({ id, items }: Character, withSecrets: boolean): number {
  return cypherLoad(
    items
      .filter(({ kind, depleted }) => kind === "cypher" && !depleted)
      .map((item) => ({ ...item, occultic: item.occultic && (withSecrets || understands(item, id)) })),
  );
}
