import type { ITEM_CARDS } from "../../contract/items/cards.ts";
import type { ITEM_COMMANDS } from "../../contract/items/commands.ts";
import { retellHealing } from "../effects/use.ts";
import type { InventoryCard } from "../model/cards.ts";
import type { Face, Feature } from "../model/feature.ts";
import { canSeeSheet, type Viewer } from "../model/viewer.ts";
import { itemUseWords, labelWords, pick, viewHealing, viewLabel, viewUse } from "../view/parts.ts";
import { editItem } from "./edit.ts";
import { handOver } from "./hand-over.ts";
import { addItems, removeItem } from "./stock.ts";
import { revealItem, useItem } from "./use.ts";

export const ITEMS: Feature<typeof ITEM_COMMANDS, typeof ITEM_CARDS> = {
  handlers: {
    "add-items": addItems,
    "remove-item": removeItem,
    "edit-item": editItem,
    "hand-over": handOver,
    "use-item": useItem,
    "reveal-item": revealItem,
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
