import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { ITEM_CARDS } from "../../contract/items/cards.ts";
import type { ITEM_COMMANDS } from "../../contract/items/commands.ts";
import { usableItem } from "../../referee/rolls/items.ts";
import { retellUse, type Usable, useUnrolled } from "../effects/use.ts";
import { disclose } from "../ledger/effects.ts";
import { changeItem, handItem, useUpItem } from "../ledger/goods.ts";
import { labelInStash, shiftGoods } from "../ledger/stash.ts";
import type { InventoryCard, Place } from "../model/cards.ts";
import { fightIn } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Face, Feature } from "../model/feature.ts";
import { carrierOf, checkCharacters, placeAs, visibleEntry, withReader } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Sight } from "../model/viewer.ts";
import { takeAction } from "../rolls/action.ts";
import { rollerOf } from "../rolls/commit.ts";
import { itemUseWords, labelWords, pick, viewFalls, viewHealing, viewLabel, viewUse } from "../view/entry.ts";
import { checkSomething, checkStacks, fitted, moveGoods, noRoom } from "./picking.ts";
import { addItems, editItem, removeItem, viewOverLimit, writeInventory } from "./stock.ts";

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
      const problem = absent ?? checkSomething(body);
      if (problem) return problem;

      const act = (spent: readonly Delta[]): string | null | Refusal => hand(tx, body, withReader(own, toId), spent);
      const fighting = fightIn(tx.state, characterId, sceneId) && tx.sheet(characterId).track !== "dead";
      return fighting ? takeAction(tx, body, act, "feeble") : act([]);
    },
    "use-item"(tx, actor, body) {
      return useUnrolled(tx, actor, body, () => {
        const usable = usableItem(rollerOf(tx, body.characterId, body.sceneId).character, body.itemId, "itemId");
        if (refused(usable)) return usable;
        const item = carrierOf(tx.state, usable.id)?.item;
        if (!item) return { code: "item-gone", field: "itemId" };
        const { id, name, appearance, text, level, effects } = item;
        const origin = usable.identified ? { name, text } : { name: appearance, text, unidentified: { id, name } };
        const pay: Usable["pay"] = () => {
          const { use, applied } = useUpItem(tx, id);
          return { paid: applied, card: { kind: "use", use } };
        };
        return { origin, level, effects, pay };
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
      disclose(tx, use.itemId);
      const left = carrierOf(tx.state, use.itemId);
      if (left) changeItem(tx, left.characterId, left.item, { understoodBy: "everyone" });
      else labelInStash(tx, use.itemId, "everyone");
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
        fallen: viewFalls(card.fallen ?? [], viewer, card.use.item.identified),
        use: viewUse(card.use, card.characterId, viewer),
      }),
      words: ({ note, target, lasting, use }) => [note, target.name, lasting?.influence.label, ...itemUseWords(use)],
      actorOf: ({ characterId }) => characterId,
      retell: retellUse,
    },
  },
};

function viewInventory(card: InventoryCard, viewer: Sight): Face<"inventory"> {
  return {
    ...pick(card, "kind", "characterId", "event", "to", "gear", "money", "note"),
    items: card.items.map((label) => viewLabel(label, viewer)),
    changes: card.changes.filter(({ field }) => viewer.gm || !card.secret.includes(field)),
    overLimit: viewOverLimit(card.cyphers, viewer),
  };
}

type Body = CommandBody<"hand-over">;

function hand(tx: Transaction, body: Body, place: Place, spent: readonly Delta[]): string | null | Refusal {
  const { characterId, toId, note } = body;
  const moved = moveGoods(tx, characterId, body, (goods, quantity) => {
    if (goods.kind === "item") return handItem(tx, characterId, toId, goods.item, quantity);
    const clash = goods.kind === "gear" && checkStacks(tx.sheet(toId).gear, goods.gear);
    // A note on gear is its owner's.
    const handed = goods.kind === "gear" ? { ...goods, gear: { ...goods.gear, note: "" } } : goods;
    return clash || [...shiftGoods(tx, characterId, goods, -quantity), ...shiftGoods(tx, toId, handed, quantity)];
  });
  if (refused(moved)) return moved;
  if (!fitted(tx, toId, moved)) return { ...noRoom(tx, toId), field: "toId" };
  const to = { id: toId, name: tx.sheet(toId).name };
  const applied = [...spent, ...moved.applied];
  return writeInventory(tx, place, { ...moved, characterId, event: "handed", to, note, applied });
}
