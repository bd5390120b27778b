import { ask, close, excuse, ownDecision } from "../decisions.ts";
import type { OfferCard, Place } from "../entry.ts";
import { reverse } from "../ledger/reverse.ts";
import { checkCharacters, placeAmong } from "../lookup.ts";
import type { Decision } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { attempt, taskRoll } from "./attempt.ts";
import { ratedTerms } from "./terms.ts";

type Offer = Pick<
  OfferCard,
  "terms" | "characterIds" | "takers" | "takesAction" | "armed" | "returned" | "commitment" | "applied"
>;

export function offer(turn: Turn, place: Place, details: Offer): string {
  const card = turn.write({ ...turn.stamp(place), ...details, kind: "offer", voided: false, status: "open" });
  ask(turn, "offer", card.id, card.characterIds);
  return card.id;
}

export const offerTask: Handler<"offer-task"> = (turn, actor, body) => {
  const { characterIds } = body;
  const place = placeAmong(turn, actor, body, characterIds, "characterIds");
  if (refused(place)) return place;
  const terms = ratedTerms(turn, actor, body.title, body.rating);
  if (refused(terms)) return terms;
  return offer(turn, place, {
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

export const takeTask: Handler<"take-task"> = (turn, actor, body) => {
  const { decisionId, characterId, actionId, commitment, team } = body;
  const decision = ownDecision(turn, actor, decisionId, "offer", characterId);
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "offer");
  const absent = checkCharacters(turn, actor, [characterId], "characterId", card.sceneId);
  if (absent) return absent;

  if (card.takers === "first") close(turn, decision);
  else excuse(turn, decision, characterId);
  turn.write({ ...card, status: "taken", armed: null, applied: [] });
  const { sceneId, audience, armed, takesAction, applied } = card;
  // A proposal that came back has had its action already.
  const free = !takesAction && card.returned === null;
  return attempt(
    turn,
    { place: { sceneId, audience }, characterId, roll: taskRoll(card.terms), armed, free },
    { commitment, team, decisionId: actionId },
    { takesAction, applied },
  );
};

export const passTask: Handler<"pass-task"> = (turn, actor, { decisionId, characterId }) => {
  const decision = ownDecision(turn, actor, decisionId, "offer", characterId);
  if (refused(decision)) return decision;
  // Turning down a proposal that came back is as good as withdrawing it.
  reverse(turn, turn.card(decision.entryId, "offer").applied);
  if (decision.characterIds.length === 1) endOffer(turn, decision);
  else excuse(turn, decision, characterId);
  return null;
};

/** An offered task that nobody takes simply lapses. */
export function endOffer(turn: Turn, decision: Decision): void {
  close(turn, decision);
  const card = turn.card(decision.entryId, "offer");
  if (card.status === "open") turn.write({ ...card, status: "lapsed", applied: [] });
}
