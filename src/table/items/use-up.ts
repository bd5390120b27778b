import { depletes } from "../../rules/index.ts";
import type { Delta } from "../ledger/delta.ts";
import { changeOne, shiftItem } from "../ledger/goods.ts";
import { carrierOf } from "../state.ts";
import type { Turn } from "../turn.ts";
import { labelOf, type Use } from "./cards.ts";

/** character.cypher, character.artifact: what one use does to an item that `usableItem` has passed. */
export function useUpItem(turn: Turn, itemId: string): { readonly use: Use; readonly applied: readonly Delta[] } {
  const carried = carrierOf(turn.state, itemId);
  if (!carried) throw new Error(`Nobody carries the item ${itemId} that was used`);
  const { characterId, item } = carried;
  const told = { itemId, item: labelOf(item, characterId, 1), text: item.text };
  if (item.kind === "cypher")
    return { use: { ...told, depletion: null, spent: true }, applied: shiftItem(turn, characterId, item, -1) };

  const depletion = item.depletion && { ...item.depletion, die: turn.world.dice(item.depletion.sides) };
  const spent = depletion !== null && depletes(depletion, depletion.die);
  return {
    use: { ...told, depletion, spent },
    applied: spent ? changeOne(turn, characterId, item, { depleted: true }) : [],
  };
}
