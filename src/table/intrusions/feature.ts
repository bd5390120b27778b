import type { Refusal } from "../../contract/common/refusals.ts";
import type { INTRUSION_CARDS } from "../../contract/intrusions/cards.ts";
import type { INTRUSION_COMMANDS } from "../../contract/intrusions/commands.ts";
import { isPresent } from "../../referee/options/scenes.ts";
import { canPay, canReceiveGift } from "../../referee/options/xp.ts";
import { EXTRA_DAMAGE, INTRUSION_XP, succeeded } from "../../rules/index.ts";
import { shift } from "../ledger/apply.ts";
import { NO_HARM } from "../ledger/harm.ts";
import { find, get } from "../model/by-id.ts";
import type { IntrusionCard, Place, Stored } from "../model/cards.ts";
import { answering, ask, close, ownerOf } from "../model/decisions.ts";
import type { Face, Feature } from "../model/feature.ts";
import { approvedCharacter, checkCharacters, placeAmong, visibleEntry } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Sight } from "../model/viewer.ts";
import { pick } from "../view/entry.ts";
import { acceptIntrusion, intrude, offerIntrusion, refuseIntrusion } from "./intrude.ts";

export const INTRUSIONS: Feature<typeof INTRUSION_COMMANDS, typeof INTRUSION_CARDS> = {
  handlers: {
    intrude,
    /** intrusion.routine */
    "intrude-on-task"(tx, actor, { entryId, intrusion }) {
      const task = visibleEntry(tx, actor, entryId, "task");
      if (refused(task)) return task;
      const { characterId } = task;
      if (get(tx.state.characters, characterId).latestRoutineId !== task.id) return { code: "not-latest-routine" };
      if (task.terms.difficulty === 0 && intrusion.difficulty === null) {
        return { code: "needs-difficulty", field: "intrusion.difficulty" };
      }
      tx.emit({ type: "character-changed", id: characterId, changes: { latestRoutineId: null } });
      return offerIntrusion(tx, { place: task, characterId, intrusion, free: false, routineId: task.id });
    },
    /** roll.one */
    "use-free-intrusion": answering("free-intrusion", (tx, decision, { intrusion }) => {
      close(tx, decision);
      const task = tx.card(decision.entryId, "task");
      const free = { place: task, characterId: task.characterId, free: true, routineId: null };
      if (intrusion !== "more-damage") return intrusion && offerIntrusion(tx, { ...free, intrusion });

      // defence.one: the 2 points are on that hit, so Armor that the hit did not use up still counts.
      const { purpose } = task;
      if (purpose.kind !== "defence" || !purpose.wound || succeeded(task.result.outcome))
        return { code: "not-a-wound" };
      const { damage, armor, kind } = purpose.wound;
      const blow = {
        harm: { ...NO_HARM, kind, damage: EXTRA_DAMAGE.naturalOne },
        extra: 0,
        armor: Math.max(0, armor - damage),
      };
      return offerIntrusion(tx, {
        ...free,
        intrusion: { teaser: "", text: "", difficulty: null },
        sourceId: task.id,
        worsens: { attacker: purpose.strike.attacker, blow },
      });
    }),
    /** intrusion.refuse: XP is checked at the moment of the answer. */
    "answer-intrusion": answering("intrusion", (tx, decision, { accept }, actor) => {
      const card = {
        ...tx.card(decision.entryId, "intrusion"),
        by: actor.owns(ownerOf(decision)) ? null : ("gm" as const),
      };
      if (accept) {
        acceptIntrusion(tx, card, "accepted");
        return null;
      }
      if (!canPay(tx.sheet(card.characterId), "refusal")) return { code: "not-enough-xp" };
      refuseIntrusion(tx, card);
      return null;
    }),
    /** intrusion.gift */
    "give-xp": answering("gift", (tx, decision, { characterId, reason }, actor) => {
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
    }),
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

function viewIntrusion(card: IntrusionCard, { gm }: Sight): Face<"intrusion"> {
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
