import type { ITEM_CARDS } from "../../contract/items/cards.ts";
import type { ITEM_COMMANDS } from "../../contract/items/commands.ts";
import { usableItem } from "../../referee/rolls/items.ts";
import { retellHealing, takeEffect, targetOf } from "../effects/use.ts";
import { changeItem, useUpItem } from "../ledger/goods.ts";
import type { InventoryCard } from "../model/cards.ts";
import type { Face, Feature } from "../model/feature.ts";
import { placeAs, visibleEntry } from "../model/lookup.ts";
import { carrierOf } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { canSeeSheet, type Viewer } from "../model/viewer.ts";
import { takeAction } from "../rolls/action.ts";
import { rollerOf } from "../rolls/commit.ts";
import { itemUseWords, labelWords, pick, viewHealing, viewLabel, viewUse } from "../view/parts.ts";
import { handOver } from "./hand-over.ts";
import { addItems, editItem, removeItem } from "./stock.ts";

export const ITEMS: Feature<typeof ITEM_COMMANDS, typeof ITEM_CARDS> = {
  handlers: {
    "add-items": addItems,
    "remove-item": removeItem,
    "edit-item": editItem,
    "hand-over": handOver,
    "use-item"(tx, actor, body) {
      const { sceneId, characterId, itemId, note } = body;
      const own = placeAs(tx, actor, body, characterId);
      if (refused(own)) return own;
      const target = targetOf(tx, actor, body);
      if (refused(target)) return target;
      return takeAction(tx, body, (spent) => {
        const usable = usableItem(rollerOf(tx, characterId, sceneId).character, itemId, "itemId");
        if (refused(usable)) return usable;
        const { use, applied } = useUpItem(tx, itemId);
        const effects = takeEffect(tx, body, own, target, () => [...spent, ...applied]);
        return tx.write({ ...effects, kind: "use", use, note }).id;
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
