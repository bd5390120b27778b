import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { isPresent } from "../../referee/options/scenes.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { labelOf } from "../ledger/goods.ts";
import { holdings, shiftGoods } from "../ledger/stash.ts";
import { find } from "../model/by-id.ts";
import type { Place, StashCard } from "../model/cards.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { approvedCharacter, placeFor, visibleEntry } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { checkSomething, checkStacks, type Moved, noRoom } from "./picking.ts";
import { checkItems, makeItem, writeInventory } from "./stock.ts";

// New goods that the GM brings into play, for a character or for the stash.

/** In a scene, or with none in the log, for all who can read it. */
export function openPlace(tx: Transaction, actor: Viewer, sceneId: string | null): Place | Refusal {
  const { logId } = tx.state;
  const place = { sceneId: sceneId ?? logId, audience: "everyone" } as const;
  return place.sceneId === logId ? place : placeFor(tx, actor, place, []);
}

type Told = Moved & Pick<StashCard, "event" | "note"> & Partial<Pick<StashCard, "characterId" | "cyphers">>;

/** Everyone sees the stash change, so if they cannot all see the scene, the log tells what moved, and nothing else of it. */
export function writeStash(tx: Transaction, place: Place, told: Told): string {
  const card = { kind: "stash", characterId: null, cyphers: null, echo: false, ...told } as const;
  const { id } = tx.add(place, card);
  const scene = find(tx.state.scenes, place.sceneId);
  if (scene && (scene.hidden || scene.cast !== "everyone")) {
    const log = { sceneId: tx.state.logId, audience: "everyone" } as const;
    tx.add(log, { ...card, note: "", cyphers: null, echo: true, sourceId: id, applied: [] });
  }
  return id;
}

export const giveGoods: Handler<"give-goods"> = (tx, actor, body) => give(tx, actor, body, []);

export const handOutLoot: Handler<"hand-out-loot"> = (tx, actor, { entryId, finds: wanted, identified, ...rest }) => {
  const card = visibleEntry(tx, actor, entryId, "loot");
  if (refused(card)) return card;
  const left = card.finds.flatMap(({ item, gear, handed }, index) => ((item ?? gear) && !handed ? index : []));
  const chosen = wanted ?? left;
  if (card.voided || chosen.length === 0 || chosen.some((index) => !left.includes(index))) return { code: "loot-gone" };

  tx.write({
    ...card,
    finds: card.finds.map((each, index) => (chosen.includes(index) ? { ...each, handed: true } : each)),
  });
  const finds = card.finds.filter((_, index) => chosen.includes(index));
  const items = finds.flatMap(({ item }) => (item ? { ...item, identified } : []));
  const gear = finds.flatMap((each) => each.gear ?? []);
  return give(tx, actor, { ...rest, items, gear, money: 0 }, [{ kind: "loot-handed", lootId: card.id, finds: chosen }]);
};

type Gift = CommandBody<"give-goods">;

function give(tx: Transaction, actor: Viewer, gift: Gift, first: readonly Delta[]): string | null | Refusal {
  const { toId, money, note } = gift;
  const character = toId === null ? null : approvedCharacter(tx, actor, toId, "toId");
  if (refused(character)) return character;
  const place = checkSomething(gift) ?? checkRoom(tx, gift) ?? openPlace(tx, actor, gift.sceneId);
  if (refused(place)) return place;

  const items = gift.items.map((details) => makeItem(tx, details));
  const moved: Moved = {
    items: items.map((item) => labelOf(item, toId, item.quantity)),
    gear: gift.gear.map(({ name, quantity }) => ({ name, quantity })),
    money,
    applied: [
      ...first,
      ...items.flatMap((item) => shiftGoods(tx, toId, { kind: "item", item }, item.quantity)),
      ...gift.gear.flatMap((gear) => shiftGoods(tx, toId, { kind: "gear", gear }, gear.quantity)),
      ...shiftGoods(tx, toId, { kind: "money" }, money),
    ],
  };
  if (toId === null) return writeStash(tx, place, { ...moved, event: "gave", note });
  // What comes to a character outside a scene of theirs is for their player alone.
  const scene = find(tx.state.scenes, place.sceneId);
  const where =
    scene && !scene.hidden && isPresent(scene, toId) ? place : { sceneId: tx.state.logId, audience: [toId] };
  return writeInventory(tx, where, { ...moved, characterId: toId, event: "gave", note });
}

/** Asked before anything is made, since making an item may draw dice. */
function checkRoom(tx: Transaction, { toId, ...gift }: Gift): Refusal | null {
  const { items, money, gear: held } = holdings(tx, toId);
  const gear = held.map((stack) => ({ ...stack }));
  for (const given of gift.gear) {
    const clash = checkStacks(gear, given);
    if (clash) return clash;
    const stack = findNamed(gear, given.name);
    if (stack) stack.quantity += given.quantity;
    else gear.push({ ...given });
  }
  const full =
    money + gift.money > LIMITS.money ||
    gear.length > LIMITS.listItems ||
    gear.some(({ quantity }) => quantity > LIMITS.quantity) ||
    (gift.items.length > 0 && items.length + gift.items.length > LIMITS.listItems);
  return full ? noRoom(tx, toId) : checkItems(gift.items, 0, "items");
}
