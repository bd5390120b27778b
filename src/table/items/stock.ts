import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { FieldChange } from "../../contract/effects/field-change.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { ItemDetails } from "../../contract/items/item.ts";
import { DICE_LIMITS, MAX_ITEM_LEVEL, parseDice } from "../../rules/index.ts";
import { changeItem, labelOf, shiftItem } from "../ledger/goods.ts";
import { get } from "../model/by-id.ts";
import type { InventoryCard, Place } from "../model/cards.ts";
import type { ItemChanges } from "../model/deltas.ts";
import type { Face, Handler } from "../model/feature.ts";
import type { Item } from "../model/goods.ts";
import { understands } from "../model/goods.ts";
import { ownCharacter, placeAmong, visibleCharacter } from "../model/lookup.ts";
import type { Character } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canSeeSheet, type Sight, type Viewer } from "../model/viewer.ts";
import { loadOf } from "../view/holders.ts";
import { effectChanges } from "./effect-changes.ts";

// What comes into an inventory and what leaves it, by the GM's hand or its player's.

type Details = Pick<InventoryCard, "characterId" | "event" | "items" | "note" | "applied"> & Partial<InventoryCard>;

export const addItems: Handler<"add-items"> = (tx, actor, body) => {
  const found = inventoryAt(tx, actor, body);
  if (refused(found)) return found;
  const { character, place } = found;
  const problem = checkItems(body.items, character.items.length, "items");
  return problem ?? receive(tx, place, character.id, body.items, actor.gm ? "gave" : "noted", body.note);
};

export const removeItem: Handler<"remove-item"> = (tx, actor, body) => {
  const found = inventoryAt(tx, actor, body);
  if (refused(found)) return found;
  const taken = partOf(found.character, body, "");
  if (refused(taken)) return taken;
  const { characterId, note } = body;
  return writeInventory(tx, found.place, {
    characterId,
    event: actor.gm ? "took" : "dropped",
    items: [labelOf(taken.item, characterId, taken.quantity)],
    note,
    applied: shiftItem(tx, characterId, taken.item, -taken.quantity),
  });
};

/** For items that `checkItems` has passed. */
export function receive(
  tx: Transaction,
  place: Place,
  characterId: string,
  details: readonly ItemDetails[],
  event: "gave" | "noted",
  note: string,
): string | null {
  const items = details.map((item) => makeItem(tx, item));
  const applied = items.flatMap((item) => shiftItem(tx, characterId, item, item.quantity));
  return writeInventory(tx, place, {
    characterId,
    event,
    items: items.map((item) => labelOf(item, characterId, item.quantity)),
    note,
    applied,
  });
}

/** Some of a carried stack, or all. `path` is that of the order within the command, with its dot. */
export function partOf(
  { items }: Pick<Character, "items">,
  order: { readonly itemId: string; readonly quantity: number | null },
  path: string,
): { readonly item: Item; readonly quantity: number } | Refusal {
  const item = items.find(({ id }) => id === order.itemId);
  if (!item) return { code: "item-gone", field: `${path}itemId` };
  const quantity = order.quantity ?? item.quantity;
  if (quantity <= item.quantity) return { item, quantity };
  return { code: "not-that-many", field: `${path}quantity`, params: { left: item.quantity } };
}

/** Writes no card for a character who is not approved yet, since they are not in play. */
export function writeInventory(tx: Transaction, place: Place, details: Details): string | null {
  const carrier = get(tx.state.characters, details.to?.id ?? details.characterId);
  if (carrier.status !== "approved") return null;
  const lost = details.event === "took" || details.event === "dropped";
  return tx.add(place, {
    kind: "inventory",
    to: null,
    gear: [],
    money: 0,
    changes: [],
    secret: [],
    cyphers: lost ? null : cyphersOf(carrier, details.items),
    ...details,
  }).id;
}

/** character.cypher: how a carrier stands against the limit, if a cypher is among what they have gained. */
export function cyphersOf(carrier: Character, gained: InventoryCard["items"]): InventoryCard["cyphers"] {
  if (!gained.some(({ kind }) => kind === "cypher")) return null;
  const limit = carrier.sheet.cypherLimit;
  return { characterId: carrier.id, load: loadOf(carrier, true), knownLoad: loadOf(carrier, false), limit };
}

export function viewOverLimit(cyphers: InventoryCard["cyphers"], viewer: Sight): Face<"inventory">["overLimit"] {
  if (!cyphers || !canSeeSheet(viewer, cyphers.characterId)) return null;
  const load = viewer.gm ? cyphers.load : cyphers.knownLoad;
  return load > cyphers.limit ? { load, limit: cyphers.limit } : null;
}

function inventoryAt(
  tx: Transaction,
  actor: Viewer,
  { characterId, sceneId, audience }: Pick<CommandBody<"add-items">, "characterId" | "sceneId" | "audience">,
): { readonly character: Character; readonly place: Place } | Refusal {
  const character = ownCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  const place =
    sceneId === null || sceneId === tx.state.logId
      ? { sceneId: tx.state.logId, audience: [characterId] }
      : placeAmong(tx, actor, { sceneId, audience }, [characterId], "characterId");
  return refused(place) ? place : { character, place };
}

/** To be asked of every item before any is made, since making one may draw dice. `path` is the list's in the command. */
export function checkItems(items: readonly ItemDetails[], carried: number, path: string): Refusal | null {
  if (carried + items.length > LIMITS.listItems)
    return { code: "too-many", field: path, params: { limit: LIMITS.listItems } };
  const index = items.findIndex(({ level }) => typeof level === "string" && !parseDice(level));
  return index < 0 ? null : { code: "invalid-dice", field: `${path}.${index}.level`, params: DICE_LIMITS };
}

export function makeItem(tx: Transaction, { identified, level, ...details }: ItemDetails): Item {
  return { ...details, id: tx.world.newId(), level: rollLevel(tx, level), understoodBy: identified ? "everyone" : [] };
}

/** character.cypher: a level given as dice is rolled when the item is found. */
export function rollLevel({ world }: Transaction, level: ItemDetails["level"]): number {
  const dice = typeof level === "string" ? parseDice(level) : null;
  const rolled = dice
    ? Array.from({ length: dice.count }, () => world.dice(dice.sides)).reduce((sum, die) => sum + die, dice.plus)
    : Number(level);
  return Math.min(MAX_ITEM_LEVEL, Math.max(1, rolled));
}

/** What its carrier can see of an item that they have not identified. */
const PLAIN = ["kind", "appearance", "quantity", "depleted", "identified"];

export const editItem: Handler<"edit-item"> = (tx, actor, { characterId, itemId, changes, note }) => {
  const character = visibleCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  const found = partOf(character, { itemId, quantity: null }, "");
  if (refused(found)) return found;

  const before = found.item;
  const known = understands(before, characterId);
  const { identified = known, ...details } = changes;
  const to: ItemChanges = {
    ...Object.fromEntries(
      Object.entries(details).filter(
        ([field, value]) => JSON.stringify(value) !== JSON.stringify(before[field as keyof Item]),
      ),
    ),
    ...(before.unstated && (details.level ?? details.name) !== undefined && { unstated: false }),
    ...(identified === known ? {} : { understoodBy: identified ? "everyone" : [] }),
  };
  const after = { ...before, ...to };
  const logged = [
    ...differences(flat(before, known), flat(after, identified)),
    ...effectChanges({ field: "effects", item: null }, before.effects, after.effects),
  ];
  if (logged.length === 0) {
    if (!to.effects) return { code: "nothing-changed" };
    // Saying that it has no effects, or putting them in another order, is nothing to tell of.
    changeItem(tx, characterId, before, to);
    return null;
  }

  const secret = known && identified ? [] : logged.map(({ field }) => field).filter((field) => !PLAIN.includes(field));
  // That a secret was changed at all is a secret too.
  const audience = secret.length < logged.length ? [characterId] : [];
  return writeInventory(
    tx,
    { sceneId: tx.state.logId, audience },
    {
      characterId,
      event: identified && !known ? "identified" : "edited",
      items: [labelOf(after, characterId, after.quantity)],
      changes: logged,
      secret,
      note,
      applied: changeItem(tx, characterId, before, to),
    },
  );
};

type Flat = Readonly<Record<string, FieldChange["from"]>>;

function flat(
  { id: _id, understoodBy: _by, effects: _effects, depletion, ...details }: Item,
  identified: boolean,
): Flat {
  const { atMost = null, sides = null } = depletion ?? {};
  return { ...details, identified, "depletion.atMost": atMost, "depletion.sides": sides };
}

function differences(before: Flat, after: Flat): FieldChange[] {
  return Object.entries(after)
    .map(([field, to]) => ({ field, item: null, from: before[field] ?? null, to }))
    .filter(({ from, to }) => from !== to);
}
