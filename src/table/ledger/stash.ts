import { LIMITS } from "../../contract/common/limits.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { same } from "../../referee/text/same.ts";
import { get } from "../model/by-id.ts";
import type { Delta, Goods, StashDelta } from "../model/deltas.ts";
import { type Item, type Stash, stashOf, understands } from "../model/goods.ts";
import { carrierOf } from "../model/lookup.ts";
import type { Transaction } from "../model/transaction.ts";
import { shift } from "./apply.ts";
import { newStack, restacked, room, shiftGear, shiftItem } from "./goods.ts";

// Goods that pass through the party's stash. A holder is a character's id, or null for the stash itself.

type Holder = string | null;

export function holdings(tx: Transaction, holder: Holder): Stash {
  if (holder === null) return stashOf(tx.state);
  const { items, sheet } = get(tx.state.characters, holder);
  return { items, gear: sheet.gear, money: sheet.money };
}

function countOf(tx: Transaction, holder: Holder, goods: Goods): number {
  const { items, gear, money } = holdings(tx, holder);
  if (goods.kind === "money") return money;
  const stack = goods.kind === "item" ? items.find(({ id }) => id === goods.item.id) : findNamed(gear, goods.gear.name);
  return stack?.quantity ?? 0;
}

/** Adds to what the stash or a character has of some goods, or takes from it, as far as it can. */
export function shiftGoods(tx: Transaction, holder: Holder, goods: Goods, by: number): Delta[] {
  if (holder !== null) {
    if (goods.kind === "money") return shift(tx, holder, "money", by);
    return goods.kind === "item" ? shiftItem(tx, holder, goods.item, by) : shiftGear(tx, holder, goods.gear, by);
  }
  const held = countOf(tx, null, goods);
  const amount = room(held, by, goods.kind === "money" ? LIMITS.money : LIMITS.quantity);
  if (amount !== by) tx.unmet.push({ kind: "stash", goods, amount: by - amount });
  if (amount === 0) return [];
  tx.emit({ type: "stash-changed", changes: restocked(stashOf(tx.state), goods, amount) });
  return tx.did({ kind: "stash", goods, amount });
}

function restocked({ items, gear, money }: Stash, goods: Goods, amount: number): Partial<Stash> {
  if (goods.kind === "money") return { money: money + amount };
  if (goods.kind === "gear")
    return { gear: restacked(gear, findNamed(gear, goods.gear.name) ?? newStack(goods.gear), amount) };
  const stack = items.find(({ id }) => id === goods.item.id) ?? { ...goods.item, quantity: 0 };
  return { items: restacked(items, stack, amount) };
}

/** Puts some of a character's goods in the stash, or with a negative amount takes them out. */
export function stashGoods(tx: Transaction, characterId: string, goods: Goods, amount: number): Delta[] {
  const [from, to] = amount > 0 ? [characterId, null] : [null, characterId];
  const count = Math.abs(amount);
  shiftGoods(tx, from, goods, -count);
  let became = goods;
  // A note on gear is its owner's, and whoever understands an item labels it for the others.
  if (goods.kind === "gear" && to === null) became = { kind: "gear", gear: { ...goods.gear, note: "" } };
  if (goods.kind === "item") {
    const labelled = to === null && understands(goods.item, characterId);
    became = {
      kind: "item",
      item: stackFor(tx, to, labelled ? { ...goods.item, understoodBy: "everyone" } : goods.item),
    };
  }
  shiftGoods(tx, to, became, count);
  return [{ kind: "stashed", characterId, goods, became, amount }];
}

/** It joins a stack of its like. Unidentified items never do, since that would tell that they are alike. */
function stackFor(tx: Transaction, holder: Holder, item: Item): Item {
  const alike = (other: Item): boolean => same({ ...other, id: item.id, quantity: item.quantity }, item);
  const stack = item.understoodBy === "everyone" ? holdings(tx, holder).items.find(alike) : undefined;
  return stack ?? withFreeId(tx, item);
}

function withFreeId(tx: Transaction, item: Item): Item {
  const taken = carrierOf(tx.state, item.id) ?? stashOf(tx.state).items.find(({ id }) => id === item.id);
  return taken ? { ...item, id: tx.world.newId() } : item;
}

/** Answers with nothing if the item is no longer there, or is already so. */
export function labelInStash(tx: Transaction, itemId: string, understoodBy: Item["understoodBy"]): Delta[] {
  const { items } = stashOf(tx.state);
  const item = items.find(({ id }) => id === itemId);
  if (!item || same(item.understoodBy, understoodBy)) return [];
  const labelled = items.map((each) => (each === item ? { ...item, understoodBy } : each));
  tx.emit({ type: "stash-changed", changes: { items: labelled } });
  return tx.did({ kind: "stash-labelled", item });
}

export function reverseStash(tx: Transaction, delta: StashDelta): unknown {
  switch (delta.kind) {
    case "stash":
      return shiftGoods(tx, null, delta.goods, -delta.amount);
    case "stashed":
      return moveBack(tx, delta);
    case "stash-labelled":
      return labelInStash(tx, delta.item.id, delta.item.understoodBy).length > 0 || tx.unmet.push(delta);
    case "loot-handed": {
      // It can be handed out again only if all of it came back.
      const card = tx.entry(delta.lootId);
      if (card?.kind !== "loot" || tx.unmet.length > 0) return null;
      const finds = card.finds.map((find, index) => (delta.finds.includes(index) ? { ...find, handed: false } : find));
      return tx.write({ ...card, finds });
    }
  }
}

/** Only what is still there comes back, and as it now is, so that a void makes nothing out of nothing. */
function moveBack(tx: Transaction, { characterId, goods, became, amount }: Extract<Delta, { kind: "stashed" }>): void {
  const [from, to] = amount > 0 ? [null, characterId] : [characterId, null];
  const count = Math.min(Math.abs(amount), countOf(tx, from, became));
  const held = became.kind === "item" && holdings(tx, from).items.find(({ id }) => id === became.item.id);
  // Asking for all of it records what is no longer there.
  shiftGoods(tx, from, became, -Math.abs(amount));
  if (count === 0) return;
  if (goods.kind !== "item" || !held) shiftGoods(tx, to, goods, count);
  else {
    const item = { ...held, id: goods.item.id, understoodBy: goods.item.understoodBy };
    shiftGoods(tx, to, { kind: "item", item: countOf(tx, to, goods) > 0 ? item : withFreeId(tx, item) }, count);
  }
}
