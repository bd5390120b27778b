import { usableItem } from "../../referee/rolls/items.ts";
import { takeAction } from "../fight/action.ts";
import { changeItem } from "../ledger/goods.ts";
import { placeAs, visibleEntry } from "../lookup.ts";
import { carrierOf } from "../state.ts";
import { rollerOf } from "../task/commit.ts";
import { takeEffect, targetOf } from "../task/effects.ts";
import { type Handler, refused } from "../turn.ts";
import { useUpItem } from "./use-up.ts";

export const useItem: Handler<"use-item"> = (turn, actor, body) => {
  const { sceneId, characterId, itemId, note } = body;
  const own = placeAs(turn, actor, body, characterId);
  if (refused(own)) return own;
  const target = targetOf(turn, actor, body);
  if (refused(target)) return target;
  return takeAction(turn, body, (spent) => {
    const usable = usableItem(rollerOf(turn, characterId, sceneId).character, itemId, "itemId");
    if (refused(usable)) return usable;
    const { use, applied } = useUpItem(turn, itemId);
    const effects = takeEffect(turn, body, own, target, () => [...spent, ...applied]);
    return turn.write({ ...effects, kind: "use", use, note }).id;
  });
};

/** character.cypher: using an unidentified item tells nothing of it, unless the GM does. */
export const revealItem: Handler<"reveal-item"> = (turn, actor, { entryId }) => {
  const card = visibleEntry(turn, actor, entryId);
  if (refused(card)) return card;
  if ((card.kind !== "use" && card.kind !== "task") || !card.use) return { code: "not-found" };
  const { use } = card;
  if (use.item.identified) return { code: "nothing-changed" };
  turn.write({ ...card, use: { ...use, item: { ...use.item, identified: true } } });
  const left = carrierOf(turn.state, use.itemId);
  if (left) changeItem(turn, left.characterId, left.item, { understoodBy: "everyone" });
  return null;
};
