import { LIMITS } from "../../contract/common/limits.ts";
import type { ItemLabel } from "../../contract/items/cards.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { listing, unlisting } from "../../referee/sheets/arms.ts";
import { depletes } from "../../rules/index.ts";
import { find, get } from "../model/by-id.ts";
import type { Use } from "../model/cards.ts";
import type { Delta, Gear, GoodsDelta, ItemChanges } from "../model/deltas.ts";
import type { Item } from "../model/goods.ts";
import { understands } from "../model/goods.ts";
import { carrierOf } from "../model/lookup.ts";
import type { Transaction } from "../model/transaction.ts";

/** Adds to a character's stack of an item, or takes from it. An item's id is never in two inventories at once. */
export function shiftItem(tx: Transaction, characterId: string, item: Item, by: number): Delta[] {
  const { items } = get(tx.state.characters, characterId);
  const held = items.find(({ id }) => id === item.id);
  const stack = held ?? { ...item, quantity: 0, id: carrierOf(tx.state, item.id) ? tx.world.newId() : item.id };
  const amount = room(stack.quantity, by);
  if (amount !== by) tx.unmet.push({ kind: "item", characterId, item, amount: by - amount });
  if (amount === 0) return [];
  tx.emit({ type: "character-changed", id: characterId, changes: { items: restacked(items, stack, amount) } });
  return tx.did({ kind: "item", characterId, item: stack, amount });
}

/** Whoever understands an item explains it on handing it over. */
export function handItem(tx: Transaction, characterId: string, toId: string, item: Item, amount: number): Delta[] {
  const asId = amount === item.quantity ? item.id : tx.world.newId();
  const explains = item.understoodBy !== "everyone" && understands(item, characterId) && !understands(item, toId);
  shiftItem(tx, characterId, item, -amount);
  shiftItem(
    tx,
    toId,
    { ...item, id: asId, ...(explains ? { understoodBy: [...item.understoodBy, toId] } : {}) },
    amount,
  );
  return [{ kind: "item-handed", characterId, item, amount, toId, asId }];
}

export function changeItem(tx: Transaction, characterId: string, before: Item, to: ItemChanges): Delta[] {
  const item = withoutUnset({ ...before, ...to });
  const items = get(tx.state.characters, characterId).items.map((each) => (each.id === item.id ? item : each));
  tx.emit({ type: "character-changed", id: characterId, changes: { items } });
  const from = withoutUnset(Object.fromEntries(fieldsOf(to).map((field) => [field, before[field]])));
  return tx.did({ kind: "item-changed", characterId, item, from, to });
}

/** A field that an item lacks is left out, as it is once the item has been stored. */
function withoutUnset<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

/** Changes one of a stack, which then stands apart from the rest. */
export function changeOne(tx: Transaction, characterId: string, item: Item, to: ItemChanges): Delta[] {
  if (item.quantity === 1) return changeItem(tx, characterId, item, to);
  return [
    ...shiftItem(tx, characterId, item, -1),
    ...shiftItem(tx, characterId, { ...item, ...to, id: tx.world.newId() }, 1),
  ];
}

export function shiftGear(tx: Transaction, characterId: string, gear: Gear, by: number): Delta[] {
  const sheet = tx.sheet(characterId);
  const list = sheet.gear;
  const held = findNamed(list, gear.name);
  const added = held ? null : listing(sheet, gear);
  const stack = held ?? { ...newStack(gear), ...(added && { listed: true }) };
  const amount = held || list.length < LIMITS.listItems ? room(stack.quantity, by) : 0;
  if (amount !== by) tx.unmet.push({ kind: "gear", characterId, gear, amount: by - amount });
  if (amount === 0) return [];
  const lists = stack.quantity + amount === 0 ? unlisting(sheet, stack) : added;
  tx.emit({ type: "sheet-changed", id: characterId, changes: { gear: restacked(list, stack, amount), ...lists } });
  return tx.did({ kind: "gear", characterId, gear: stack, amount });
}

/** Empty, and with no trace of its last holder's lists. */
export function newStack({ listed: _, ...gear }: Gear): Gear {
  return { ...gear, quantity: 0 };
}

export function reverseGoods(tx: Transaction, delta: GoodsDelta): unknown {
  const { characterId } = delta;
  switch (delta.kind) {
    case "item":
      return shiftItem(tx, characterId, delta.item, -delta.amount);
    case "gear":
      return shiftGear(tx, characterId, delta.gear, -delta.amount);
    case "item-handed": {
      // Only what is left comes back, and as it now is.
      const { item, toId, asId } = delta;
      const held = get(tx.state.characters, toId).items.find(({ id }) => id === asId);
      const amount = Math.min(delta.amount, held?.quantity ?? 0);
      if (amount < delta.amount) tx.unmet.push({ kind: "item", characterId, item, amount: delta.amount - amount });
      if (!held) return null;
      shiftItem(tx, toId, held, -amount);
      return shiftItem(tx, characterId, { ...held, id: item.id, understoodBy: item.understoodBy }, amount);
    }
    case "item-changed": {
      const { from, to } = delta;
      const carried = carrierOf(tx.state, delta.item.id);
      const untouched = fieldsOf(to).filter(
        (field) => JSON.stringify(carried?.item[field]) === JSON.stringify(to[field]),
      );
      if (untouched.length < fieldsOf(to).length) tx.unmet.push(delta);
      const back = Object.fromEntries(untouched.map((field) => [field, from[field]]));
      return carried && untouched.length > 0 && changeItem(tx, carried.characterId, carried.item, back);
    }
  }
}

function fieldsOf(changes: ItemChanges): (keyof ItemChanges)[] {
  return Object.keys(changes) as (keyof ItemChanges)[];
}

export function room(quantity: number, by: number, most: number = LIMITS.quantity): number {
  return Math.min(most, Math.max(0, quantity + by)) - quantity;
}

export function restacked<Stack extends { readonly quantity: number }>(
  list: readonly Stack[],
  stack: Stack,
  amount: number,
): Stack[] {
  const changed = { ...stack, quantity: stack.quantity + amount };
  if (!list.includes(stack)) return [...list, changed];
  return list.flatMap((each) => (each !== stack ? [each] : changed.quantity > 0 ? [changed] : []));
}

/** How a card names an item. It counts as identified only if this character understands it, or with null everyone. */
export function labelOf(item: Item, characterId: string | null, quantity: number): ItemLabel {
  const { kind, appearance, name, level } = item;
  return { kind, appearance, quantity, identified: understands(item, characterId), known: { name, level } };
}

/** character.cypher, character.artifact: what one use does to an item that `usableItem` has passed. */
export function useUpItem(tx: Transaction, itemId: string): { readonly use: Use; readonly applied: readonly Delta[] } {
  const carried = carrierOf(tx.state, itemId);
  if (!carried) throw new Error(`Nobody carries the item ${itemId} that was used`);
  const { characterId, item } = carried;
  const told = { itemId, item: labelOf(item, characterId, 1), text: item.text };
  if (item.kind === "cypher")
    return { use: { ...told, depletion: null, spent: true }, applied: shiftItem(tx, characterId, item, -1) };

  const depletion = item.depletion && { ...item.depletion, die: tx.world.dice(item.depletion.sides) };
  const spent = depletion !== null && depletes(depletion, depletion.die);
  return {
    use: { ...told, depletion, spent },
    applied: spent ? changeOne(tx, characterId, item, { depleted: true }) : [],
  };
}

/** action.identify: a character comes to understand a device, an NPC or an item, or with `understood` false no longer does. */
export function setUnderstood(tx: Transaction, characterId: string, deviceId: string, understood: boolean): Delta[] {
  const changed = (ids: readonly string[]): string[] =>
    understood ? [...ids, characterId] : ids.filter((id) => id !== characterId);
  const npc = find(tx.state.npcs, deviceId);
  const carrier = Object.values(tx.state.characters).find(({ items }) => items.some(({ id }) => id === deviceId));
  const device = npc ?? carrier?.items.find(({ id }) => id === deviceId);
  if (!device || device.understoodBy === "everyone" || understands(device, characterId) === understood) return [];

  const understoodBy = changed(device.understoodBy);
  if (carrier) {
    const items = carrier.items.map((item): Item => (item.id === deviceId ? { ...item, understoodBy } : item));
    tx.emit({ type: "character-changed", id: carrier.id, changes: { items } });
  } else tx.emit({ type: "npc-changed", id: deviceId, changes: { understoodBy } });
  return understood ? tx.did({ kind: "understood", characterId, deviceId }) : [];
}
