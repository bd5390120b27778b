import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { carrierOf, get, type Item, understands } from "../state.ts";
import type { Turn } from "../turn.ts";
import type { Delta } from "./delta.ts";

type Gear = Sheet["gear"][number];
export type ItemChanges = Partial<Omit<Item, "id">>;

/** `item` is as it stood for the character named, whatever has become of it since. */
export type GoodsDelta = { readonly characterId: string } & (
  | { readonly kind: "item"; readonly item: Item; readonly amount: number }
  | {
      readonly kind: "item-handed";
      readonly item: Item;
      readonly amount: number;
      readonly toId: string;
      readonly asId: string;
    }
  | { readonly kind: "item-changed"; readonly item: Item; readonly from: ItemChanges; readonly to: ItemChanges }
  | { readonly kind: "gear"; readonly gear: Gear; readonly amount: number }
);

/** Adds to a character's stack of an item, or takes from it. An item's id is never in two inventories at once. */
export function shiftItem(turn: Turn, characterId: string, item: Item, by: number): Delta[] {
  const { items } = get(turn.state.characters, characterId);
  const held = items.find(({ id }) => id === item.id);
  const stack = held ?? { ...item, quantity: 0, id: carrierOf(turn.state, item.id) ? turn.world.newId() : item.id };
  const amount = room(stack.quantity, by);
  if (amount !== by) turn.unmet.push({ kind: "item", characterId, item, amount: by - amount });
  if (amount === 0) return [];
  turn.emit({ type: "character-changed", id: characterId, changes: { items: restacked(items, stack, amount) } });
  return turn.did({ kind: "item", characterId, item: stack, amount });
}

/** Whoever understands an item explains it on handing it over. */
export function handItem(turn: Turn, characterId: string, toId: string, item: Item, amount: number): Delta[] {
  const asId = amount === item.quantity ? item.id : turn.world.newId();
  const explains = item.understoodBy !== "everyone" && understands(item, characterId) && !understands(item, toId);
  shiftItem(turn, characterId, item, -amount);
  shiftItem(
    turn,
    toId,
    { ...item, id: asId, ...(explains ? { understoodBy: [...item.understoodBy, toId] } : {}) },
    amount,
  );
  return [{ kind: "item-handed", characterId, item, amount, toId, asId }];
}

export function changeItem(turn: Turn, characterId: string, before: Item, to: ItemChanges): Delta[] {
  const item = { ...before, ...to };
  const items = get(turn.state.characters, characterId).items.map((each) => (each.id === item.id ? item : each));
  turn.emit({ type: "character-changed", id: characterId, changes: { items } });
  const from = Object.fromEntries(fieldsOf(to).map((field) => [field, before[field]]));
  return turn.did({ kind: "item-changed", characterId, item, from, to });
}

/** Changes one of a stack, which then stands apart from the rest. */
export function changeOne(turn: Turn, characterId: string, item: Item, to: ItemChanges): Delta[] {
  if (item.quantity === 1) return changeItem(turn, characterId, item, to);
  return [
    ...shiftItem(turn, characterId, item, -1),
    ...shiftItem(turn, characterId, { ...item, ...to, id: turn.world.newId() }, 1),
  ];
}

export function shiftGear(turn: Turn, characterId: string, gear: Gear, by: number): Delta[] {
  const list = turn.sheet(characterId).gear;
  const held = findNamed(list, gear.name);
  const stack = held ?? { ...gear, quantity: 0 };
  const amount = held || list.length < LIMITS.listItems ? room(stack.quantity, by) : 0;
  if (amount !== by) turn.unmet.push({ kind: "gear", characterId, gear, amount: by - amount });
  if (amount === 0) return [];
  turn.emit({ type: "sheet-changed", id: characterId, changes: { gear: restacked(list, stack, amount) } });
  return turn.did({ kind: "gear", characterId, gear: stack, amount });
}

export function reverseGoods(turn: Turn, delta: GoodsDelta): unknown {
  const { characterId } = delta;
  switch (delta.kind) {
    case "item":
      return shiftItem(turn, characterId, delta.item, -delta.amount);
    case "gear":
      return shiftGear(turn, characterId, delta.gear, -delta.amount);
    case "item-handed": {
      // Only what is left comes back, and as it now is.
      const { item, toId, asId } = delta;
      const held = get(turn.state.characters, toId).items.find(({ id }) => id === asId);
      const amount = Math.min(delta.amount, held?.quantity ?? 0);
      if (amount < delta.amount) turn.unmet.push({ kind: "item", characterId, item, amount: delta.amount - amount });
      if (!held) return null;
      shiftItem(turn, toId, held, -amount);
      return shiftItem(turn, characterId, { ...held, id: item.id, understoodBy: item.understoodBy }, amount);
    }
    case "item-changed": {
      const { from, to } = delta;
      const carried = carrierOf(turn.state, delta.item.id);
      const untouched = fieldsOf(to).filter(
        (field) => JSON.stringify(carried?.item[field]) === JSON.stringify(to[field]),
      );
      if (untouched.length < fieldsOf(to).length) turn.unmet.push(delta);
      const back = Object.fromEntries(untouched.map((field) => [field, from[field]]));
      return carried && untouched.length > 0 && changeItem(turn, carried.characterId, carried.item, back);
    }
  }
}

function fieldsOf(changes: ItemChanges): (keyof ItemChanges)[] {
  return Object.keys(changes) as (keyof ItemChanges)[];
}

function room(quantity: number, by: number): number {
  return Math.min(LIMITS.quantity, Math.max(0, quantity + by)) - quantity;
}

function restacked<Stack extends { readonly quantity: number }>(
  list: readonly Stack[],
  stack: Stack,
  amount: number,
): Stack[] {
  const changed = { ...stack, quantity: stack.quantity + amount };
  if (!list.includes(stack)) return [...list, changed];
  return list.flatMap((each) => (each !== stack ? [each] : changed.quantity > 0 ? [changed] : []));
}
