import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { ItemLabel } from "../../contract/items/cards.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { shift } from "../ledger/apply.ts";
import { handItem, labelOf, shiftGear } from "../ledger/goods.ts";
import type { InventoryCard, Place } from "../model/cards.ts";
import { fightIn } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { checkCharacters, placeAs, withReader } from "../model/lookup.ts";
import { get } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { takeAction } from "../rolls/action.ts";
import { partOf, writeInventory } from "./stock.ts";

type Body = CommandBody<"hand-over">;

/** What the dead carried can still change hands, and takes nobody's action. */
export const handOver: Handler<"hand-over"> = (tx, actor, body) => {
  const { sceneId, characterId, toId } = body;
  const own = placeAs(tx, actor, body, characterId);
  if (refused(own)) return own;
  if (toId === characterId) return { code: "invalid-input", field: "toId" };
  const absent = checkCharacters(tx, actor, [toId], "toId", sceneId);
  if (absent) return absent;
  if (body.items.length + body.gear.length + body.money === 0) return { code: "required", field: "items" };

  const act = (spent: readonly Delta[]): string | null | Refusal => hand(tx, body, withReader(own, toId), spent);
  const fighting = fightIn(tx.state, characterId, sceneId) && tx.sheet(characterId).track !== "dead";
  return fighting ? takeAction(tx, body, act, "feeble") : act([]);
};

function hand(tx: Transaction, body: Body, place: Place, spent: readonly Delta[]): string | null | Refusal {
  const { characterId, toId, money, note } = body;
  const applied = [...spent];

  const items: ItemLabel[] = [];
  for (const [index, order] of body.items.entries()) {
    const part = partOf(get(tx.state.characters, characterId), order, `items.${index}.`);
    if (refused(part)) return part;
    items.push(labelOf(part.item, characterId, part.quantity));
    applied.push(...handItem(tx, characterId, toId, part.item, part.quantity));
  }

  const gear: InventoryCard["gear"] = [];
  for (const [index, { name, quantity: wanted }] of body.gear.entries()) {
    const held = findNamed(tx.sheet(characterId).gear, name);
    if (!held) return { code: "not-on-sheet", field: `gear.${index}.name`, params: { name } };
    const quantity = wanted ?? Math.max(1, held.quantity);
    if (quantity > held.quantity)
      return { code: "not-that-many", field: `gear.${index}.quantity`, params: { left: held.quantity } };
    gear.push({ name: held.name, quantity });
    // A note on gear is its owner's.
    applied.push(
      ...shiftGear(tx, characterId, held, -quantity),
      ...shiftGear(tx, toId, { ...held, note: "" }, quantity),
    );
  }

  const left = tx.sheet(characterId).money;
  if (money > left) return { code: "not-that-many", field: "money", params: { left } };
  applied.push(...shift(tx, characterId, "money", -money), ...shift(tx, toId, "money", money));

  const { sheet, items: carried } = get(tx.state.characters, toId);
  const lost = tx.unmet.length > 0 || tx.missed.some(({ what }) => what === "money");
  if (lost || (items.length > 0 && carried.length > LIMITS.listItems))
    return { code: "no-room", field: "toId", params: { name: sheet.name } };
  const to = { id: toId, name: sheet.name };
  return writeInventory(tx, place, { characterId, event: "handed", to, items, gear, money, note, applied });
}
