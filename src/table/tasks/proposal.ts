import type { Team } from "../../contract/rolls/task.ts";
import { plainTerms } from "../../referee/rolls/foes.ts";
import { reverse } from "../ledger/reverse.ts";
import type { OfferCard, ProposalCard, Terms } from "../model/cards.ts";
import { ask, close, decisionsOn, excuse, ownDecision, visibleDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { checkCharacters, placeAs } from "../model/lookup.ts";
import type { Task } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { afterKeeping, openAction, spendAction } from "../rolls/action.ts";
import { taskRoll } from "../rolls/attempt.ts";
import { commit, type Prepared } from "../rolls/commit.ts";
import { canHold, rollOrHold } from "../rolls/hold.ts";
import { offer, ratedTerms } from "./offer.ts";

/** In a fight it takes the action now, which comes back if the proposal is dropped within the window. */
export const proposeTask: Handler<"propose-task"> = (tx, actor, body) => {
  const { characterId, title, stat, action: kind, commitment, team, askFirst } = body;
  const place = placeAs(tx, actor, body, characterId);
  if (refused(place)) return place;
  return afterKeeping(tx, characterId, () => {
    const action = openAction(tx, characterId, place.sceneId, body.decisionId);
    if (refused(action)) return action;
    const prepared = commit(
      tx,
      {
        place,
        characterId,
        roll: { kind: "task", terms: { ...plainTerms(title, stat, null), action: kind }, retry: false },
      },
      commitment,
      team,
    );
    if (refused(prepared)) return prepared;

    const card = tx.add(place, {
      kind: "proposal",
      characterId,
      title,
      stat,
      action: kind,
      commitment,
      claims: [...prepared.plan.claims],
      effort: commitment.effort,
      cost: costOf(prepared),
      team: team && (team.kind === "hold" ? team.for : "complement"),
      together: team,
      askFirst,
      status: "open",
      note: "",
      applied: action ? spendAction(tx, action) : [],
    });
    ask(tx, "proposal", card.id, []);
    const invitations = team?.kind === "join" ? decisionsOn(tx.state, team.heldId, "join") : [];
    for (const invitation of invitations) excuse(tx, invitation, characterId);
    return card.id;
  });
};

export const rateProposal: Handler<"rate-proposal"> = (tx, actor, { decisionId, rating }) => {
  const decision = ownDecision(tx, actor, decisionId, "proposal");
  if (refused(decision)) return decision;
  const card = tx.card(decision.entryId, "proposal");
  const { characterId, commitment, sceneId, audience } = card;
  const terms =
    checkCharacters(tx, actor, [characterId], "characterId", sceneId) ??
    ratedTerms(tx, actor, card.title, { ...rating, action: rating.action ?? card.action });
  if (refused(terms)) return terms;

  close(tx, decision);
  tx.write({ ...card, status: "rated" });
  const { armed } = rating;
  const team = teamLeft(tx, card);
  const prepared = prepareOrReturn(tx, card, terms, team, {
    place: { sceneId, audience },
    characterId,
    roll: taskRoll(terms),
    armed,
  });
  if (typeof prepared !== "string") return tx.as(card.by, () => rollOrHold(tx, prepared, team, card.applied));
  return offer(tx, card, {
    terms,
    characterIds: [characterId],
    takers: "each",
    takesAction: false,
    armed,
    returned: prepared,
    commitment,
    applied: card.applied,
  });
};

export const dropProposal: Handler<"drop-proposal"> = (tx, actor, { decisionId, note }) => {
  const decision = visibleDecision(tx, actor, decisionId, "proposal");
  if (refused(decision)) return decision;
  const card = tx.card(decision.entryId, "proposal");
  const own = actor.readerIds.includes(card.characterId);
  if (!own && !actor.gm) return { code: "forbidden" };
  close(tx, decision);
  tx.write({ ...card, status: own ? "withdrawn" : "declined", note });
  reverse(tx, card.applied);
  return null;
};

/** team.complement: like any joint roll, it is made alone once nobody is left to make it with. */
function teamLeft(tx: Transaction, card: ProposalCard): Team | null {
  const { together } = card;
  const possible =
    together?.kind === "join"
      ? decisionsOn(tx.state, together.heldId, "held").length > 0
      : canHold(tx, card, card.characterId);
  return possible ? together : null;
}

/** The proposal goes ahead only on terms that its player has already agreed to; otherwise, why it goes back. */
function prepareOrReturn(
  tx: Transaction,
  card: ProposalCard,
  terms: Terms,
  team: Team | null,
  task: Task,
): Prepared | NonNullable<OfferCard["returned"]> {
  if (terms.stat !== card.stat) return "stat";
  if (terms.initialCost > 0) return "cost";
  if (card.askFirst) return "asked";
  // task.declare: what the GM calls routine outright happens before any Effort is declared.
  const outright = terms.difficulty === 0 && !terms.sealed && terms.circumstances.length === 0;
  const prepared = commit(tx, task, { ...card.commitment, effort: outright ? 0 : card.effort, expected: null }, team);
  if (refused(prepared) || costOf(prepared) > card.cost) return "sheet";
  const effortReturned = outright && card.effort > 0 ? card.cost - costOf(prepared) : 0;
  return { ...prepared, task: { ...task, effortReturned } };
}

function costOf({ plan }: Prepared): number {
  return plan.assessment.price.total + (plan.side?.cost ?? 0);
}
