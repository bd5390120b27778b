import type { Reversal } from "../../contract/corrections/cards.ts";
import type { ItemLabel, ItemUse } from "../../contract/items/cards.ts";
import type { InventoryCard } from "../model/cards.ts";
import { canSeeSheet, type Viewer } from "../model/viewer.ts";
import type { Face } from "./entry.ts";
import { pick } from "./pick.ts";

export function viewInventory(card: InventoryCard, viewer: Viewer): Face<"inventory"> {
  const cyphers = card.cyphers && canSeeSheet(viewer, card.cyphers.characterId) ? card.cyphers : null;
  const count = cyphers && { load: viewer.gm ? cyphers.load : cyphers.knownLoad, limit: cyphers.limit };
  return {
    ...pick(card, "kind", "characterId", "event", "to", "gear", "money", "note"),
    items: card.items.map((label) => viewLabel(label, viewer)),
    changes: card.changes.filter(({ field }) => viewer.gm || !card.secret.includes(field)),
    overLimit: count && count.load > count.limit ? count : null,
  };
}

export function viewUse(use: ItemUse, userId: string, viewer: Viewer): ItemUse {
  const known = viewer.gm || use.item.identified;
  return {
    item: viewLabel(use.item, viewer),
    text: known && canSeeSheet(viewer, userId) ? use.text : null,
    depletion: known ? use.depletion : null,
    spent: use.spent,
  };
}

/** A player sees those of their own characters. */
export function viewReversals(reversals: readonly Reversal[], viewer: Viewer): Reversal[] {
  return reversals
    .filter(({ characterId }) => canSeeSheet(viewer, characterId))
    .map(({ characterId, missed, what }) => ({
      characterId,
      missed,
      what: "item" in what ? { ...what, item: viewLabel(what.item, viewer) } : what,
    }));
}

export function viewLabel(label: ItemLabel, { gm }: Viewer): ItemLabel {
  return {
    ...pick(label, "kind", "appearance", "quantity", "identified"),
    known: gm || label.identified ? label.known : null,
  };
}
