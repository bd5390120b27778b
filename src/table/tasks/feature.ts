import type { Refusal } from "../../contract/common/refusals.ts";
import type { TASK_CARDS } from "../../contract/tasks/cards.ts";
import type { TASK_COMMANDS } from "../../contract/tasks/commands.ts";
import { canPay } from "../../referee/options/xp.ts";
import { retellUse } from "../effects/use.ts";
import { find, select } from "../model/by-id.ts";
import type { Card } from "../model/cards.ts";
import { answering, ask, close, decisionsOn, excuse, freshDeadline, ownDecision } from "../model/decisions.ts";
import type { Feature } from "../model/feature.ts";
import { alliesAt, visibleEntry } from "../model/lookup.ts";
import type { Decision } from "../model/state.ts";
import type { TaskCard } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { writeTask } from "../rolls/card.ts";
import { redraw } from "../rolls/roll.ts";
import { conclude, keep, settle } from "../rolls/settle.ts";
import { narrated } from "../story/posts.ts";
import { pick, termsWords, viewFalls, viewHealing, viewTerms } from "../view/entry.ts";
import { attemptTask, retryTask, useAbility } from "./attempt.ts";
import { TASK_CARD } from "./card.ts";
import { dropProposal, offerTask, passTask, proposeTask, rateProposal, takeTask } from "./offer.ts";

export const TASKS: Feature<typeof TASK_COMMANDS, typeof TASK_CARDS> = {
  handlers: {
    "offer-task": offerTask,
    "take-task": narrated<"take-task">(takeTask),
    "pass-task": passTask,
    "attempt-task": narrated<"attempt-task">(attemptTask),
    "propose-task": narrated<"propose-task">(proposeTask),
    "rate-proposal": rateProposal,
    "drop-proposal": dropProposal,
    "retry-task": retryTask,
    /** task.retry */
    "rule-retry"(tx, actor, { entryId, retry }) {
      const card = visibleEntry(tx, actor, entryId, "task");
      if (refused(card)) return card;
      writeTask(tx, { ...card, terms: { ...card.terms, retry } });
      return null;
    },
    "unseal-task"(tx, actor, { entryId, all }) {
      const offer = visibleEntry(tx, actor, entryId, "offer");
      const card = refused(offer) ? visibleEntry(tx, actor, entryId, "task") : offer;
      if (refused(card)) return card;
      if (card.kind === "offer") tx.write({ ...card, terms: { ...card.terms, sealed: false } });
      const offerId = card.kind === "offer" ? card.id : all && card.offerId;
      const alike = (other: Card): other is TaskCard =>
        other.kind === "task" && other.terms.sealed && other.offerId === offerId;
      for (const { id } of offerId ? tx.cards().filter(alike) : [card]) unseal(tx, tx.card(id, "task"));
      return null;
    },
    "answer-reroll": answering("reroll", (tx, decision, { answer }) => {
      const card = tx.card(decision.entryId, "task");
      switch (answer) {
        case "keep":
          keep(tx, card);
          return null;
        case "reroll":
          return reroll(tx, card, card.characterId);
        case "ask":
          return askAllies(tx, decision, card);
      }
    }),
    "keep-rolls"(tx, actor, { decisionIds }) {
      for (const id of decisionIds) {
        const decision = ownDecision(tx, actor, id, "reroll");
        if (refused(decision)) return decision;
      }
      for (const { entryId } of select(tx.state.decisions, decisionIds)) keep(tx, tx.card(entryId, "task"));
      return null;
    },
    "answer-ally"(tx, actor, { decisionId, characterId, pay }) {
      const decision = ownDecision(tx, actor, decisionId, "ally-reroll", characterId);
      if (refused(decision)) return decision;
      if (pay) return reroll(tx, tx.card(decision.entryId, "task"), characterId);
      excuse(tx, decision, characterId);
      return null;
    },
    /** roll.effect */
    "describe-effect": answering("effect", (tx, decision, { text }) => {
      close(tx, decision);
      writeTask(tx, { ...tx.card(decision.entryId, "task"), effectText: text });
      return null;
    }),
    "use-ability": useAbility,
  },
  cards: {
    offer: {
      view: (card, viewer) => ({
        ...pick(card, "kind", "characterIds", "takers", "takesAction", "status", "returned"),
        terms: viewTerms(card.terms, viewer),
        armed: viewer.gm ? card.armed : null,
        ...(viewer.gm && card.outcomes && { outcomes: card.outcomes }),
      }),
      words: ({ terms }) => termsWords(terms),
      title: ({ terms }) => terms.title,
    },
    proposal: {
      view: (card) => ({
        ...pick(card, "kind", "characterId", "title", "stat", "action", "claims", "effort", "cost"),
        ...pick(card, "team", "askFirst", "status", "note"),
      }),
      words: ({ title, note }) => [title, note],
    },
    task: TASK_CARD,
    ability: {
      view: (card, viewer) => ({
        ...pick(card, "kind", "characterId", "ability", "note", "stat", "price", "target", "lasting", "track"),
        restore: viewHealing(card, viewer),
        fallen: viewFalls(card.fallen ?? [], viewer),
        ...(card.xp && { xp: card.xp }),
      }),
      words: ({ ability, note, target, lasting }) => [ability, note, target.name, lasting?.influence.label],
      title: ({ ability }) => ability,
      actorOf: ({ characterId }) => characterId,
      retell: (card, step, left) =>
        step.aimed.kind === "strain"
          ? { ...card, track: step.did.track ? left.track : null }
          : retellUse(card, step, left),
    },
  },
};

/** roll.reroll. A die that fails again brings a new question, so that an answer to the old one cannot buy a third. */
function reroll(tx: Transaction, card: TaskCard, payerId: string): Refusal | null {
  if (!canPay(tx.sheet(payerId), "reroll")) return { code: "not-enough-xp" };
  close(tx, ...decisionsOn(tx.state, card.id, "reroll", "ally-reroll"));
  conclude(tx, redraw(tx, card, payerId));
  return null;
}

/** Asks everyone who can see the roll, with XP or without: what is on their sheets is their own business. */
function askAllies(tx: Transaction, question: Decision, card: TaskCard): Refusal | null {
  const allies = alliesAt(tx.state, card, card.characterId);
  if (allies.length === 0) return { code: "no-allies" };
  if (decisionsOn(tx.state, card.id, "ally-reroll").length > 0) return null;

  const fight = question.fightId === null ? undefined : find(tx.state.fights, question.fightId);
  ask(tx, "ally-reroll", card.id, allies, { fight });
  // Outside a fight the allies get a whole window, but once a die, so that asking cannot put the deadline off for ever.
  if (!fight && !question.extended)
    tx.emit({ type: "decision-saved", decision: { ...question, deadline: freshDeadline(tx), extended: true } });
  return null;
}

function unseal(tx: Transaction, card: TaskCard): void {
  const unsealed = { ...card, terms: { ...card.terms, sealed: false } };
  // A reroll still on offer stays so only if the outcome now shown calls for one.
  if (decisionsOn(tx.state, card.id, "reroll").length > 0) conclude(tx, unsealed);
  else if (card.voided) writeTask(tx, unsealed);
  else settle(tx, unsealed);
}
