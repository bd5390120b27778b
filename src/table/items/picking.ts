import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { same } from "../../referee/text/same.ts";
import { labelOf } from "../ledger/goods.ts";
import { holdings } from "../ledger/stash.ts";
import type { InventoryCard } from "../model/cards.ts";
import type { Delta, Gear, Goods } from "../model/deltas.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { partOf } from "./stock.ts";

// The goods that a command names, on their way from a character or the stash to another. A null id is the stash.

type Order = Pick<CommandBody<"hand-over">, "items" | "gear" | "money">;
export type Moved = Pick<InventoryCard, "items" | "gear" | "money" | "applied">;

export function checkSomething({
  items,
  gear,
  money,
}: Record<"items" | "gear", readonly unknown[]> & { money: number }): Refusal | null {
  return items.length + gear.length + money === 0 ? { code: "required", field: "items" } : null;
}

/** Has `move` take each part from its holder in turn, so that one named twice cannot be taken twice. */
export function moveGoods(
  tx: Transaction,
  fromId: string | null,
  order: Order,
  move: (goods: Goods, quantity: number) => readonly Delta[] | Refusal,
): Moved | Refusal {
  const items: Moved["items"] = [];
  const gear: Moved["gear"] = [];
  const applied: Delta[] = [];
  const take = (goods: Goods, quantity: number): Refusal | null => {
    const done = move(goods, quantity);
    if (refused(done)) return done;
    applied.push(...done);
    return null;
  };

  for (const [index, wanted] of order.items.entries()) {
    const part = partOf(holdings(tx, fromId), wanted, `items.${index}.`);
    if (refused(part)) return fromId === null && part.code === "item-gone" ? { ...part, code: "not-in-stash" } : part;
    items.push(labelOf(part.item, fromId, part.quantity));
    const problem = take({ kind: "item", item: part.item }, part.quantity);
    if (problem) return problem;
  }

  for (const [index, { name, quantity: wanted }] of order.gear.entries()) {
    const held = findNamed(holdings(tx, fromId).gear, name);
    const field = `gear.${index}.name`;
    if (!held)
      return fromId === null ? { code: "not-in-stash", field } : { code: "not-on-sheet", field, params: { name } };
    const quantity = wanted ?? Math.max(1, held.quantity);
    if (quantity > held.quantity)
      return { code: "not-that-many", field: `gear.${index}.quantity`, params: { left: held.quantity } };
    gear.push({ name: held.name, quantity });
    const problem = take({ kind: "gear", gear: held }, quantity);
    if (problem) return problem;
  }

  const { money } = order;
  const left = holdings(tx, fromId).money;
  if (money > left) return { code: "not-that-many", field: "money", params: { left } };
  return (money > 0 && take({ kind: "money" }, money)) || { items, gear, money, applied };
}

/** Gear of one name is one stack, in which one of two sets of effects or figures would be lost. */
export function checkStacks(held: readonly Gear[], gear: Gear): Refusal | null {
  const stack = findNamed(held, gear.name);
  const does = ({ effects = [], weapon, armor }: Gear): unknown => [effects, weapon ?? null, armor ?? null];
  return stack && !same(does(stack), does(gear)) ? { code: "gear-differs", params: { name: gear.name } } : null;
}

export function noRoom(tx: Transaction, toId: string | null): Refusal {
  return toId === null ? { code: "stash-full" } : { code: "no-room", params: { name: tx.sheet(toId).name } };
}

/** Once goods have been moved: whether all of them fitted. */
export function fitted(tx: Transaction, toId: string | null, moved: Moved): boolean {
  const { items, gear } = holdings(tx, toId);
  const lost = tx.unmet.length > 0 || tx.missed.some(({ what }) => what === "money");
  return !lost && gear.length <= LIMITS.listItems && (moved.items.length === 0 || items.length <= LIMITS.listItems);
}
