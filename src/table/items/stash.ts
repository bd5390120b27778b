import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { STASH_CARDS, STASH_COMMANDS } from "../../contract/stash/stash.ts";
import { labelOf } from "../ledger/goods.ts";
import { holdings, labelInStash, shiftGoods, stashGoods } from "../ledger/stash.ts";
import { get } from "../model/by-id.ts";
import type { Place } from "../model/cards.ts";
import { fightOf, isDead } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Feature } from "../model/feature.ts";
import { stashOf } from "../model/goods.ts";
import { approvedCharacter, placeAs } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { takeAction } from "../rolls/action.ts";
import { labelWords, pick, viewLabel } from "../view/entry.ts";
import { giveGoods, handOutLoot, openPlace, writeStash } from "./giving.ts";
import { rollLoot } from "./loot.ts";
import { checkSomething, checkStacks, fitted, moveGoods, noRoom } from "./picking.ts";
import { cyphersOf, viewOverLimit } from "./stock.ts";

export const STASH: Feature<typeof STASH_COMMANDS, typeof STASH_CARDS> = {
  handlers: {
    "put-in-stash": (tx, actor, body) => visit(tx, actor, body, "put"),
    "take-from-stash": (tx, actor, body) => visit(tx, actor, body, "took"),
    "remove-from-stash"(tx, actor, body) {
      const place = checkSomething(body) ?? openPlace(tx, actor, body.sceneId);
      if (refused(place)) return place;
      const moved = moveGoods(tx, null, body, (goods, quantity) => shiftGoods(tx, null, goods, -quantity));
      return refused(moved) ? moved : writeStash(tx, place, { ...moved, event: "removed", note: body.note });
    },
    "identify-in-stash"(tx, _, { itemId }) {
      const item = stashOf(tx.state).items.find(({ id }) => id === itemId);
      if (!item) return { code: "not-in-stash", field: "itemId" };
      const applied = labelInStash(tx, itemId, "everyone");
      if (applied.length === 0) return { code: "nothing-changed" };
      const items = [{ ...labelOf(item, null, item.quantity), identified: true }];
      const log = { sceneId: tx.state.logId, audience: "everyone" } as const;
      return writeStash(tx, log, { event: "identified", items, gear: [], money: 0, note: "", applied });
    },
    "give-goods": giveGoods,
    "roll-loot": rollLoot,
    "hand-out-loot": handOutLoot,
  },
  cards: {
    stash: {
      view: (card, viewer) => ({
        ...pick(card, "kind", "event", "characterId", "gear", "money", "note", "echo"),
        items: card.items.map((label) => viewLabel(label, viewer)),
        overLimit: viewOverLimit(card.cyphers, viewer),
      }),
      words: ({ gear, note, items }) => [...gear.map(({ name }) => name), note, ...items.flatMap(labelWords)],
    },
    loot: {
      // Its audience is the GM alone.
      view: (card) => pick(card, "kind", "table", "finds"),
      words: ({ table, finds }) => [table, ...finds.map(({ item, gear }) => (item ?? gear)?.name)],
      title: ({ table }) => table,
    },
  },
};

/** In a fight it happens there and takes the action, from whichever page it is sent. The dead have none to take. */
function visit(
  tx: Transaction,
  actor: Viewer,
  body: CommandBody<"put-in-stash">,
  event: "put" | "took",
): string | Refusal {
  const { characterId, decisionId, note } = body;
  const ownFight = (actor.gm || actor.owns(characterId)) && fightOf(tx.state, characterId);
  const fight = ownFight && !isDead(tx.state, characterId) ? ownFight : undefined;
  const sceneId = fight?.id ?? body.sceneId ?? tx.state.logId;
  const place =
    sceneId === tx.state.logId
      ? placeInLog(tx, actor, characterId)
      : placeAs(tx, actor, { sceneId, audience: "everyone" }, characterId);
  if (refused(place)) return place;
  const [fromId, toId] = event === "put" ? [characterId, null] : [null, characterId];

  const act = (spent: readonly Delta[]): string | Refusal => {
    const moved = moveGoods(
      tx,
      fromId,
      body,
      (goods, quantity) =>
        (goods.kind === "gear" && checkStacks(holdings(tx, toId).gear, goods.gear)) ||
        stashGoods(tx, characterId, goods, event === "put" ? quantity : -quantity),
    );
    if (refused(moved)) return moved;
    if (!fitted(tx, toId, moved)) return noRoom(tx, toId);
    const cyphers = event === "took" ? cyphersOf(get(tx.state.characters, characterId), moved.items) : null;
    return writeStash(tx, place, {
      ...moved,
      event,
      characterId,
      note,
      cyphers,
      applied: [...spent, ...moved.applied],
    });
  };
  return (
    checkSomething(body) ?? (fight ? takeAction(tx, { characterId, sceneId, decisionId }, act, "feeble") : act([]))
  );
}

function placeInLog(tx: Transaction, actor: Viewer, characterId: string): Place | Refusal {
  const character = approvedCharacter(tx, actor, characterId);
  if (refused(character)) return character;
  return tx.actAs(actor, characterId) ? openPlace(tx, actor, null) : { code: "forbidden" };
}
