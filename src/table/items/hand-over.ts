import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { ItemLabel } from "../../contract/items/cards.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import type { Place } from "../entry.ts";
import { takeAction } from "../fight/action.ts";
import { shift } from "../ledger/apply.ts";
import type { Delta } from "../ledger/delta.ts";
import { handItem, shiftGear } from "../ledger/goods.ts";
import { checkCharacters, placeAs, withReader } from "../lookup.ts";
import { fightIn, get } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { type InventoryCard, labelOf } from "./cards.ts";
import { partOf, writeInventory } from "./stock.ts";

type Body = CommandBody<"hand-over">;

/** What the dead carried can still change hands, and takes nobody's action. */
export const handOver: Handler<"hand-over"> = (turn, actor, body) => {
  const { sceneId, characterId, toId } = body;
  const own = placeAs(turn, actor, body, characterId);
  if (refused(own)) return own;
  if (toId === characterId) return { code: "invalid-input", field: "toId" };
  const absent = checkCharacters(turn, actor, [toId], "toId", sceneId);
  if (absent) return absent;
  if (body.items.length + body.gear.length + body.money === 0) return { code: "required", field: "items" };

  const act = (spent: readonly Delta[]): string | null | Refusal => hand(turn, body, withReader(own, toId), spent);
  const fighting = fightIn(turn.state, characterId, sceneId) && turn.sheet(characterId).track !== "dead";
  return fighting ? takeAction(turn, body, act, "feeble") : act([]);
};

function hand(turn: Turn, body: Body, place: Place, spent: readonly Delta[]): string | null | Refusal {
  const { characterId, toId, money, note } = body;
  const applied = [...spent];

  const items: ItemLabel[] = [];
  for (const [index, order] of body.items.entries()) {
    const part = partOf(get(turn.state.characters, characterId), order, `items.${index}.`);
    if (refused(part)) return part;
    items.push(labelOf(part.item, characterId, part.quantity));
    applied.push(...handItem(turn, characterId, toId, part.item, part.quantity));
  }

  const gear: InventoryCard["gear"] = [];
  for (const [index, { name, quantity: wanted }] of body.gear.entries()) {
    const held = findNamed(turn.sheet(characterId).gear, name);
    if (!held) return { code: "not-on-sheet", field: `gear.${index}.name`, params: { name } };
    const quantity = wanted ?? Math.max(1, held.quantity);
    if (quantity > held.quantity)
      return { code: "not-that-many", field: `gear.${index}.quantity`, params: { left: held.quantity } };
    gear.push({ name: held.name, quantity });
    // A note on gear is its owner's.
    applied.push(
      ...shiftGear(turn, characterId, held, -quantity),
      ...shiftGear(turn, toId, { ...held, note: "" }, quantity),
    );
  }

  const left = turn.sheet(characterId).money;
  if (money > left) return { code: "not-that-many", field: "money", params: { left } };
  applied.push(...shift(turn, characterId, "money", -money), ...shift(turn, toId, "money", money));

  const { sheet, items: carried } = get(turn.state.characters, toId);
  const lost = turn.unmet.length > 0 || turn.missed.some(({ what }) => what === "money");
  if (lost || (items.length > 0 && carried.length > LIMITS.listItems))
    return { code: "no-room", field: "toId", params: { name: sheet.name } };
  const to = { id: toId, name: sheet.name };
  return writeInventory(turn, place, { characterId, event: "handed", to, items, gear, money, note, applied });
}
