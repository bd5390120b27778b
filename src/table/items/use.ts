import { usableItem } from "../../referee/rolls/items.ts";
import { takeEffect, targetOf } from "../effects/use.ts";
import { changeItem, useUpItem } from "../ledger/goods.ts";
import type { Handler } from "../model/feature.ts";
import { placeAs, visibleEntry } from "../model/lookup.ts";
import { carrierOf } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { takeAction } from "../rolls/action.ts";
import { rollerOf } from "../rolls/commit.ts";

export const useItem: Handler<"use-item"> = (tx, actor, body) => {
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
};

/** character.cypher: using an unidentified item tells nothing of it, unless the GM does. */
export const revealItem: Handler<"reveal-item"> = (tx, actor, { entryId }) => {
  const card = visibleEntry(tx, actor, entryId);
  if (refused(card)) return card;
  if ((card.kind !== "use" && card.kind !== "task") || !card.use) return { code: "not-found" };
  const { use } = card;
  if (use.item.identified) return { code: "nothing-changed" };
  tx.write({ ...card, use: { ...use, item: { ...use.item, identified: true } } });
  const left = carrierOf(tx.state, use.itemId);
  if (left) changeItem(tx, left.characterId, left.item, { understoodBy: "everyone" });
  return null;
};
