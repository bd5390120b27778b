import type { Team } from "../../contract/rolls/task.ts";
import { plainTerms } from "../../referee/rolls/foes.ts";
import { ask, close, decisionsOn, excuse, ownDecision, visibleDecision } from "../decisions.ts";
import type { OfferCard, ProposalCard, Terms } from "../entry.ts";
import { openAction, spendAction } from "../fight/action.ts";
import { reverse } from "../ledger/reverse.ts";
import { checkCharacters, placeAs } from "../lookup.ts";
import { canHold, rollOrHold } from "../teamwork/hold.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { taskRoll } from "./attempt.ts";
import type { Task } from "./card.ts";
import { commit, type Prepared } from "./commit.ts";
import { afterKeeping } from "./keeping.ts";
import { offer } from "./offer.ts";
import { ratedTerms } from "./terms.ts";

/** In a fight it takes the action now, which comes back if the proposal is dropped within the window. */
export const proposeTask: Handler<"propose-task"> = (turn, actor, body) => {
  const { characterId, title, stat, action: kind, commitment, team, askFirst } = body;
  const place = placeAs(turn, actor, body, characterId);
  if (refused(place)) return place;
  return afterKeeping(turn, characterId, () => {
    const action = openAction(turn, characterId, place.sceneId, body.decisionId);
    if (refused(action)) return action;
    const prepared = commit(
      turn,
      {
        place,
        characterId,
        roll: { kind: "task", terms: { ...plainTerms(title, stat, null), action: kind }, retry: false },
      },
      commitment,
      team,
    );
    if (refused(prepared)) return prepared;

    const card = turn.write({
      ...turn.stamp(place),
      kind: "proposal",
      voided: false,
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
      applied: action ? spendAction(turn, action) : [],
    });
    ask(turn, "proposal", card.id, []);
    const invitations = team?.kind === "join" ? decisionsOn(turn.state, team.heldId, "join") : [];
    for (const invitation of invitations) excuse(turn, invitation, characterId);
    return card.id;
  });
};

export const rateProposal: Handler<"rate-proposal"> = (turn, actor, { decisionId, rating }) => {
  const decision = ownDecision(turn, actor, decisionId, "proposal");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "proposal");
  const { characterId, commitment, sceneId, audience } = card;
  const terms =
    checkCharacters(turn, actor, [characterId], "characterId", sceneId) ??
    ratedTerms(turn, actor, card.title, { ...rating, action: rating.action ?? card.action });
  if (refused(terms)) return terms;

  close(turn, decision);
  turn.write({ ...card, status: "rated" });
  const { armed } = rating;
  const team = teamLeft(turn, card);
  const prepared = prepareOrReturn(turn, card, terms, team, {
    place: { sceneId, audience },
    characterId,
    roll: taskRoll(terms),
    armed,
  });
  if (typeof prepared !== "string") return turn.as(card.by, () => rollOrHold(turn, prepared, team, card.applied));
  return offer(turn, card, {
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

export const dropProposal: Handler<"drop-proposal"> = (turn, actor, { decisionId, note }) => {
  const decision = visibleDecision(turn, actor, decisionId, "proposal");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "proposal");
  const own = actor.readerIds.includes(card.characterId);
  if (!own && !actor.gm) return { code: "forbidden" };
  close(turn, decision);
  turn.write({ ...card, status: own ? "withdrawn" : "declined", note });
  reverse(turn, card.applied);
  return null;
};

/** team.complement: like any joint roll, it is made alone once nobody is left to make it with. */
function teamLeft({ state }: Turn, card: ProposalCard): Team | null {
  const { together } = card;
  const possible =
    together?.kind === "join"
      ? decisionsOn(state, together.heldId, "held").length > 0
      : canHold(state, card, card.characterId);
  return possible ? together : null;
}

/** The proposal goes ahead only on terms that its player has already agreed to; otherwise, why it goes back. */
function prepareOrReturn(
  turn: Turn,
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
  const prepared = commit(turn, task, { ...card.commitment, effort: outright ? 0 : card.effort, expected: null }, team);
  if (refused(prepared) || costOf(prepared) > card.cost) return "sheet";
  const effortReturned = outright && card.effort > 0 ? card.cost - costOf(prepared) : 0;
  return { ...prepared, task: { ...task, effortReturned } };
}

function costOf({ plan }: Prepared): number {
  return plan.assessment.price.total + (plan.side?.cost ?? 0);
}
