import type { Plan } from "../../contract/attempt.ts";
import { ask, close, ownDecision, visibleDecision } from "../decisions.ts";
import type { OfferCard, ProposalCard, Terms } from "../entry.ts";
import { checkCharacters, placeAs } from "../lookup.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { carryOut } from "./attempt.ts";
import { commit, knownTerms, plan } from "./commit.ts";
import { offer } from "./offer.ts";
import { ratedTerms } from "./terms.ts";

export const proposeTask: Handler<"propose-task"> = (turn, actor, body) => {
  const { characterId, title, stat, commitment, askFirst } = body;
  const place = placeAs(turn, actor, body, characterId);
  if (refused(place)) return place;
  const terms = { stat, difficulty: null, initialCost: 0, circumstances: [], npc: null };
  const planned = commit(turn, { characterId, terms, commitment, retry: false });
  if (refused(planned)) return planned;

  const card = turn.write({
    ...turn.stamp(place),
    kind: "proposal",
    voided: false,
    characterId,
    title,
    stat,
    commitment,
    claims: [...planned.claims],
    effort: commitment.effort,
    cost: planned.assessment.price.total,
    askFirst,
    status: "open",
    note: "",
  });
  ask(turn, "proposal", card.id, []);
  return card.id;
};

export const rateProposal: Handler<"rate-proposal"> = (turn, actor, { decisionId, rating }) => {
  const decision = ownDecision(turn, actor, decisionId, "proposal");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "proposal");
  const { characterId, commitment } = card;
  const terms =
    checkCharacters(turn, actor, [characterId], "characterId", card.sceneId) ??
    ratedTerms(turn, actor, card.title, rating);
  if (refused(terms)) return terms;

  close(turn, decision);
  turn.write({ ...card, status: "rated" });
  const { armed } = rating;
  const planned = planOrReturn(turn, card, terms);
  if (typeof planned !== "string")
    return carryOut(turn, { place: card, characterId, terms, cause: null, armed }, planned).id;
  return offer(turn, card, {
    terms,
    characterIds: [characterId],
    takers: "each",
    armed,
    returned: planned,
    commitment,
  });
};

export const dropProposal: Handler<"drop-proposal"> = (turn, actor, { decisionId, note }) => {
  const decision = visibleDecision(turn, actor, decisionId, "proposal");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "proposal");
  const own = actor.readerIds.includes(card.characterId);
  if (!own && !actor.gm) return { code: "forbidden" };
  close(turn, decision);
  turn.write({ ...card, status: own ? "withdrawn" : "declined", note });
  return null;
};

/** The proposal goes ahead only on terms that its player has already agreed to; otherwise, why it goes back. */
function planOrReturn(turn: Turn, card: ProposalCard, terms: Terms): Plan | NonNullable<OfferCard["returned"]> {
  if (terms.stat !== card.stat) return "stat";
  if (terms.initialCost > 0) return "cost";
  if (card.askFirst) return "asked";
  // task.declare: what the GM calls routine outright happens before any Effort is declared.
  const outright = terms.difficulty === 0 && !terms.sealed && terms.circumstances.length === 0;
  const commitment = outright ? { ...card.commitment, effort: 0 } : card.commitment;
  const planned = plan(turn, { characterId: card.characterId, terms: knownTerms(terms), commitment, retry: false });
  return refused(planned) || planned.assessment.price.total > card.cost ? "sheet" : planned;
}
