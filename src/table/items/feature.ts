import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { ITEM_CARDS, ItemLabel } from "../../contract/items/cards.ts";
import type { ITEM_COMMANDS } from "../../contract/items/commands.ts";
import { usableItem } from "../../referee/rolls/items.ts";
import { findNamed } from "../../referee/rolls/skills.ts";
import { retellHealing, useUnrolled } from "../effects/use.ts";
import { shift } from "../ledger/apply.ts";
import { changeItem, handItem, labelOf, shiftGear, useUpItem } from "../ledger/goods.ts";
import type { InventoryCard, Place } from "../model/cards.ts";
import { fightIn } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Face, Feature } from "../model/feature.ts";
import { checkCharacters, placeAs, visibleEntry, withReader } from "../model/lookup.ts";
import { carrierOf, get } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canSeeSheet, type Viewer } from "../model/viewer.ts";
import { takeAction } from "../rolls/action.ts";
import { rollerOf } from "../rolls/commit.ts";
import { itemUseWords, labelWords, pick, viewHealing, viewLabel, viewUse } from "../view/entry.ts";
import { addItems, editItem, partOf, removeItem, writeInventory } from "./stock.ts";

export const ITEMS: Feature<typeof ITEM_COMMANDS, typeof ITEM_CARDS> = {
  handlers: {
    "add-items": addItems,
    "remove-item": removeItem,
    "edit-item": editItem,
    /** What the dead carried can still change hands, and takes nobody's action. */
    "hand-over"(tx, actor, body) {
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
    },
    "use-item"(tx, actor, body) {
      return useUnrolled(tx, actor, body, () => {
        const usable = usableItem(rollerOf(tx, body.characterId, body.sceneId).character, body.itemId, "itemId");
        if (refused(usable)) return usable;
        const { use, applied } = useUpItem(tx, body.itemId);
        return { paid: applied, card: { kind: "use", use } };
      });
    },
    /** character.cypher: using an unidentified item tells nothing of it, unless the GM does. */
    "reveal-item"(tx, actor, { entryId }) {
      const card = visibleEntry(tx, actor, entryId);
      if (refused(card)) return card;
      if ((card.kind !== "use" && card.kind !== "task") || !card.use) return { code: "not-found" };
      const { use } = card;
      if (use.item.identified) return { code: "nothing-changed" };
      tx.write({ ...card, use: { ...use, item: { ...use.item, identified: true } } });
      const left = carrierOf(tx.state, use.itemId);
      if (left) changeItem(tx, left.characterId, left.item, { understoodBy: "everyone" });
      return null;
    },
  },
  cards: {
    inventory: {
      view: viewInventory,
      words: ({ to, gear, note, items }) => [
        to?.name,
        ...gear.map(({ name }) => name),
        note,
        ...items.flatMap(labelWords),
      ],
    },
    use: {
      view: (card, viewer) => ({
        ...pick(card, "kind", "characterId", "note", "target", "lasting", "track"),
        restore: viewHealing(card, viewer),
        use: viewUse(card.use, card.characterId, viewer),
      }),
      words: ({ note, target, lasting, use }) => [note, target.name, lasting?.influence.label, ...itemUseWords(use)],
      actorOf: ({ characterId }) => characterId,
      retell: retellHealing,
    },
  },
};

function viewInventory(card: InventoryCard, viewer: Viewer): Face<"inventory"> {
  const cyphers = card.cyphers && canSeeSheet(viewer, card.cyphers.characterId) ? card.cyphers : null;
  const count = cyphers && { load: viewer.gm ? cyphers.load : cyphers.knownLoad, limit: cyphers.limit };
  return {
    ...pick(card, "kind", "characterId", "event", "to", "gear", "money", "note"),
    items: card.items.map((label) => viewLabel(label, viewer)),
    changes: card.changes.filter(({ field }) => viewer.gm || !card.secret.includes(field)),
    overLimit: count && count.load > count.limit ? count : null,
  };
}

type Body = CommandBody<"hand-over">;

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
