import type { Refusal } from "../../contract/common/refusals.ts";
import type { INTRUSION_CARDS } from "../../contract/intrusions/cards.ts";
import type { INTRUSION_COMMANDS } from "../../contract/intrusions/commands.ts";
import { isPresent } from "../../referee/options/scenes.ts";
import { canReceiveGift } from "../../referee/options/xp.ts";
import { INTRUSION_XP } from "../../rules/index.ts";
import { shift } from "../ledger/apply.ts";
import type { IntrusionCard, Place, Stored } from "../model/cards.ts";
import { ask, close, ownDecision, ownerOf } from "../model/decisions.ts";
import type { Face, Feature } from "../model/feature.ts";
import { approvedCharacter, checkCharacters, placeAmong } from "../model/lookup.ts";
import { find, get } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { pick } from "../view/entry.ts";
import { answerIntrusion, intrude, intrudeOnTask, useFreeIntrusion } from "./intrude.ts";

export const INTRUSIONS: Feature<typeof INTRUSION_COMMANDS, typeof INTRUSION_CARDS> = {
  handlers: {
    intrude,
    "intrude-on-task": intrudeOnTask,
    "use-free-intrusion": useFreeIntrusion,
    "answer-intrusion": answerIntrusion,
    /** intrusion.gift */
    "give-xp"(tx, actor, { decisionId, characterId, reason }) {
      const decision = ownDecision(tx, actor, decisionId, "gift");
      if (refused(decision)) return decision;
      const recipient = approvedCharacter(tx, actor, characterId);
      if (refused(recipient)) return recipient;
      const fromId = ownerOf(decision);
      if (!canReceiveGift(recipient, get(tx.state.characters, fromId)))
        return { code: "gift-to-self", field: "characterId" };

      close(tx, decision);
      const source = get(tx.state.open, decision.entryId);
      if (source.kind === "intrusion") tx.write({ ...source, giftedTo: characterId });
      return grant(tx, placeOfGift(tx, source, fromId, characterId), {
        fromId,
        characterIds: [characterId],
        amount: INTRUSION_XP.gift,
        reason,
      });
    },
    /** intrusion.discovery */
    "award-xp"(tx, actor, { sceneId, audience, characterIds, amount, reason }) {
      const logged: Place = { sceneId: tx.state.logId, audience: audience === "everyone" ? audience : characterIds };
      const place: Place | Refusal =
        sceneId === null || sceneId === tx.state.logId
          ? (checkCharacters(tx, actor, characterIds, "characterIds") ?? logged)
          : placeAmong(tx, actor, { sceneId, audience }, characterIds, "characterIds");
      return refused(place) ? place : grant(tx, place, { fromId: null, characterIds, amount, reason });
    },
  },
  cards: {
    intrusion: {
      view: viewIntrusion,
      words: ({ teaser, text }) => [teaser, text],
      title: ({ teaser }) => teaser,
      askAgain: (tx, { id, status, characterId }) => status === "open" && ask(tx, "intrusion", id, [characterId]),
    },
    xp: {
      view: (card) => pick(card, "kind", "fromId", "characterIds", "amount", "reason"),
      words: ({ reason }) => [reason],
      title: ({ reason }) => reason,
    },
  },
};

function viewIntrusion(card: IntrusionCard, { gm }: Viewer): Face<"intrusion"> {
  const happened = card.status !== "open" && card.status !== "refused" && card.status !== "withdrawn";
  return {
    ...pick(card, "kind", "characterId", "teaser", "free", "status"),
    text: gm || happened ? card.text : null,
    forcesRoll: card.reopens !== null,
    moreDamage: card.worsens !== null,
  };
}

/** The gift is shown where the intrusion was, if both can read that. Otherwise it is shown to those two alone. */
function placeOfGift({ state }: Transaction, source: Place, fromId: string, toId: string): Place {
  const { sceneId, audience } = source;
  const pair = [fromId, toId];
  if (sceneId !== state.logId && !pair.every((id) => isPresent(find(state.scenes, sceneId), id)))
    return { sceneId: state.logId, audience: pair };
  return audience === "everyone" || audience.includes(toId) ? source : { sceneId, audience: pair };
}

function grant(
  tx: Transaction,
  place: Place,
  xp: Pick<Stored<"xp">, "fromId" | "characterIds" | "amount" | "reason">,
): string {
  const applied = xp.characterIds.flatMap((id) => shift(tx, id, "xp", xp.amount));
  return tx.add(place, { ...xp, kind: "xp", applied }).id;
}
