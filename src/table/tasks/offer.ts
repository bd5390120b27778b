import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Rating, Team } from "../../contract/rolls/task.ts";
import { totalCost } from "../../referee/rolls/costs.ts";
import { difficultyOf } from "../../referee/rolls/own-task.ts";
import { plainTerms } from "../../referee/rolls/terms.ts";
import { checkTags } from "../../referee/text/typed-tags.ts";
import { ownPart } from "../codex/lookup.ts";
import { reverse } from "../ledger/reverse.ts";
import type { OfferCard, Place, ProposalCard, Terms } from "../model/cards.ts";
import { answering, ask, close, decisionsOn, excuse, ownDecision, visibleDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { checkCharacters, placeAmong, placeAs, visibleNpc } from "../model/lookup.ts";
import type { Decision } from "../model/state.ts";
import type { Task } from "../model/task.ts";
import { refused, type Transaction, within } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { afterKeeping, attempt, openAction, spendAction, taskRoll } from "../rolls/action.ts";
import { commit, type Prepared } from "../rolls/commit.ts";
import { canHold, rollOrHold } from "../rolls/hold.ts";

type Offer = Pick<
  OfferCard,
  "terms" | "characterIds" | "takers" | "takesAction" | "armed" | "returned" | "commitment" | "applied" | "outcomes"
>;

function offer(tx: Transaction, place: Place, details: Offer): string {
  const card = tx.add(place, { ...details, kind: "offer", status: "open" });
  ask(tx, "offer", card.id, card.characterIds);
  return card.id;
}

export const offerTask: Handler<"offer-task"> = (tx, actor, body) => {
  const { characterIds, outcomes } = body;
  const place = placeAmong(tx, actor, body, characterIds, "characterIds");
  if (refused(place)) return place;
  const terms = ratedTerms(tx, actor, body.title, body.rating);
  if (refused(terms)) return terms;
  const { reveal, ...texts } = outcomes ?? { success: "", failure: "" };
  const part = reveal && ownPart(tx, actor, reveal);
  if (refused(part)) return within("outcomes.reveal", part);
  const written = Object.entries(texts).filter(([, text]) => text !== "");
  const [tagged] = written.flatMap(([result, text]) => checkTags(text, `outcomes.${result}`) ?? []);
  if (tagged) return tagged;
  return offer(tx, place, {
    terms,
    ...(outcomes && (reveal || written.length > 0) && { outcomes }),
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
  const { sceneId, audience, armed, takesAction, applied, outcomes } = card;
  // A proposal that came back has had its action already.
  const free = !takesAction && card.returned === null;
  const shared = card.terms.sealed && card.takers !== "first" && card.characterIds.length > 1;
  return attempt(
    tx,
    {
      place: { sceneId, audience },
      characterId,
      roll: taskRoll(card.terms),
      armed,
      free,
      ...(outcomes && { outcomes }),
      ...(shared && { offerId: card.id }),
    },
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
function ratedTerms(tx: Transaction, gm: Viewer, title: string, rating: Rating): Terms | Refusal {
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

export const rateProposal = answering<"rate-proposal">("proposal", (tx, decision, { rating }, actor) => {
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
});

export const dropProposal: Handler<"drop-proposal"> = (tx, actor, { decisionId, note }) => {
  const decision = visibleDecision(tx, actor, decisionId, "proposal");
  if (refused(decision)) return decision;
  const card = tx.card(decision.entryId, "proposal");
  const own = actor.owns(card.characterId);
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
  return totalCost(plan.assessment.price.total, plan.sides);
}
