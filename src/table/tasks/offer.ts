import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Rating } from "../../contract/rolls/task.ts";
import { difficultyOf } from "../../referee/rolls/own-task.ts";
import { reverse } from "../ledger/reverse.ts";
import type { OfferCard, Place, Terms } from "../model/cards.ts";
import { ask, close, excuse, ownDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { checkCharacters, placeAmong, visibleNpc } from "../model/lookup.ts";
import type { Decision } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { attempt, taskRoll } from "../rolls/attempt.ts";

type Offer = Pick<
  OfferCard,
  "terms" | "characterIds" | "takers" | "takesAction" | "armed" | "returned" | "commitment" | "applied"
>;

export function offer(tx: Transaction, place: Place, details: Offer): string {
  const card = tx.add(place, { ...details, kind: "offer", status: "open" });
  ask(tx, "offer", card.id, card.characterIds);
  return card.id;
}

export const offerTask: Handler<"offer-task"> = (tx, actor, body) => {
  const { characterIds } = body;
  const place = placeAmong(tx, actor, body, characterIds, "characterIds");
  if (refused(place)) return place;
  const terms = ratedTerms(tx, actor, body.title, body.rating);
  if (refused(terms)) return terms;
  return offer(tx, place, {
    terms,
    characterIds,
    takers: body.takers,
    takesAction: body.rating.takesAction,
    armed: body.rating.armed,
    returned: null,
    commitment: null,
    applied: [],
  });
};

export const takeTask: Handler<"take-task"> = (tx, actor, body) => {
  const { decisionId, characterId, actionId, commitment, team } = body;
  const decision = ownDecision(tx, actor, decisionId, "offer", characterId);
  if (refused(decision)) return decision;
  const card = tx.card(decision.entryId, "offer");
  const absent = checkCharacters(tx, actor, [characterId], "characterId", card.sceneId);
  if (absent) return absent;

  if (card.takers === "first") close(tx, decision);
  else excuse(tx, decision, characterId);
  tx.write({ ...card, status: "taken", armed: null, applied: [] });
  const { sceneId, audience, armed, takesAction, applied } = card;
  // A proposal that came back has had its action already.
  const free = !takesAction && card.returned === null;
  return attempt(
    tx,
    { place: { sceneId, audience }, characterId, roll: taskRoll(card.terms), armed, free },
    { commitment, team, decisionId: actionId },
    { takesAction, applied },
  );
};

export const passTask: Handler<"pass-task"> = (tx, actor, { decisionId, characterId }) => {
  const decision = ownDecision(tx, actor, decisionId, "offer", characterId);
  if (refused(decision)) return decision;
  // Turning down a proposal that came back is as good as withdrawing it.
  reverse(tx, tx.card(decision.entryId, "offer").applied);
  if (decision.characterIds.length === 1) endOffer(tx, decision);
  else excuse(tx, decision, characterId);
  return null;
};

/** An offered task that nobody takes simply lapses. */
export function endOffer(tx: Transaction, decision: Decision): void {
  close(tx, decision);
  const card = tx.card(decision.entryId, "offer");
  if (card.status === "open") tx.write({ ...card, status: "lapsed", applied: [] });
}

/** task.declare, task.hint */
export function ratedTerms(tx: Transaction, gm: Viewer, title: string, rating: Rating): Terms | Refusal {
  const npc = rating.npcId === null ? null : visibleNpc(tx, gm, rating.npcId, "rating.npcId");
  if (refused(npc)) return npc;
  if (npc && !npc.known) return { code: "npc-hidden", field: "rating.npcId", params: { name: npc.name } };
  const limit = Math.max(LIMITS.difficulty, (rating.action && difficultyOf(rating.action)) ?? 0);
  if (rating.difficulty > limit) return { code: "too-big", field: "rating.difficulty", params: { limit } };
  if (rating.difficulty === 0 && rating.armed?.difficulty === null) {
    return { code: "needs-difficulty", field: "rating.armed.difficulty" };
  }

  const wanted = rating.disclosure ?? tx.state.settings.disclosure;
  const hinted = wanted === "hinted" && rating.hint !== null;
  // action.ride: calling a ride routine says its difficulty aloud, unless the GM means to keep that from the rider.
  const plain = rating.action?.kind === "ride" && rating.difficulty === 0 && rating.disclosure !== "secret";
  const open = (wanted === "open" || plain) && !rating.sealed;
  return {
    title,
    stat: rating.stat,
    action: rating.action,
    difficulty: rating.difficulty,
    disclosure: open ? "open" : hinted ? "hinted" : "secret",
    hint: hinted ? rating.hint : null,
    sealed: rating.sealed,
    initialCost: rating.initialCost,
    circumstances: rating.circumstances,
    retry: rating.retry,
    npc: npc && { id: npc.id, name: npc.name },
  };
}
