import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { ItemDetails } from "../../contract/items/item.ts";
import { checkItems, loadOf, makeItem } from "../character/inventory.ts";
import type { Place } from "../entry.ts";
import { shiftItem } from "../ledger/goods.ts";
import { ownCharacter, placeAmong } from "../lookup.ts";
import { type Character, get, type Item } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";
import { type InventoryCard, labelOf } from "./cards.ts";

// What comes into an inventory and what leaves it, by the GM's hand or its player's.

type Details = Pick<InventoryCard, "characterId" | "event" | "items" | "note" | "applied"> & Partial<InventoryCard>;

export const addItems: Handler<"add-items"> = (turn, actor, body) => {
  const found = inventoryAt(turn, actor, body);
  if (refused(found)) return found;
  const { character, place } = found;
  const problem = checkItems(body.items, character.items.length, "items");
  return problem ?? receive(turn, place, character.id, body.items, actor.gm ? "gave" : "noted", body.note);
};

export const removeItem: Handler<"remove-item"> = (turn, actor, body) => {
  const found = inventoryAt(turn, actor, body);
  if (refused(found)) return found;
  const taken = partOf(found.character, body, "");
  if (refused(taken)) return taken;
  const { characterId, note } = body;
  return writeInventory(turn, found.place, {
    characterId,
    event: actor.gm ? "took" : "dropped",
    items: [labelOf(taken.item, characterId, taken.quantity)],
    note,
    applied: shiftItem(turn, characterId, taken.item, -taken.quantity),
  });
};

/** For items that `checkItems` has passed. */
export function receive(
  turn: Turn,
  place: Place,
  characterId: string,
  details: readonly ItemDetails[],
  event: "gave" | "noted",
  note: string,
): string | null {
  const items = details.map((item) => makeItem(turn, item));
  const applied = items.flatMap((item) => shiftItem(turn, characterId, item, item.quantity));
  return writeInventory(turn, place, {
    characterId,
    event,
    items: items.map((item) => labelOf(item, characterId, item.quantity)),
    note,
    applied,
  });
}

/** Some of a carried stack, or all. `path` is that of the order within the command, with its dot. */
export function partOf(
  { items }: Character,
  order: { readonly itemId: string; readonly quantity: number | null },
  path: string,
): { readonly item: Item; readonly quantity: number } | Refusal {
  const item = items.find(({ id }) => id === order.itemId);
  if (!item) return { code: "item-gone", field: `${path}itemId` };
  const quantity = order.quantity ?? item.quantity;
  if (quantity <= item.quantity) return { item, quantity };
  return { code: "not-that-many", field: `${path}quantity`, params: { left: item.quantity } };
}

/** Until a character is approved there is no story to keep straight, and no card. */
export function writeInventory(turn: Turn, place: Place, details: Details): string | null {
  const carrier = get(turn.state.characters, details.to?.id ?? details.characterId);
  if (carrier.status !== "approved") return null;
  const lost = details.event === "took" || details.event === "dropped";
  const counted = !lost && details.items.some(({ kind }) => kind === "cypher");
  const limit = carrier.sheet.cypherLimit;
  return turn.write<InventoryCard>({
    ...turn.stamp(place),
    kind: "inventory",
    voided: false,
    to: null,
    gear: [],
    money: 0,
    changes: [],
    secret: [],
    cyphers: counted
      ? { characterId: carrier.id, load: loadOf(carrier, true), knownLoad: loadOf(carrier, false), limit }
      : null,
    ...details,
  }).id;
}

function inventoryAt(
  turn: Turn,
  actor: Viewer,
  { characterId, sceneId, audience }: Pick<CommandBody<"add-items">, "characterId" | "sceneId" | "audience">,
): { readonly character: Character; readonly place: Place } | Refusal {
  const character = ownCharacter(turn, actor, characterId);
  if (refused(character)) return character;
  const place =
    sceneId === null || sceneId === turn.state.logId
      ? { sceneId: turn.state.logId, audience: [characterId] }
      : placeAmong(turn, actor, { sceneId, audience }, [characterId], "characterId");
  return refused(place) ? place : { character, place };
}
