import type { TASK_CARDS } from "../../contract/tasks/cards.ts";
import type { TASK_COMMANDS } from "../../contract/tasks/commands.ts";
import { retellHealing } from "../effects/use.ts";
import type { Feature } from "../model/feature.ts";
import { narrated } from "../story/posts.ts";
import { pick, termsWords, viewHealing, viewTerms } from "../view/parts.ts";
import { answerAlly, answerReroll, describeEffect, ruleRetry, unsealTask } from "./aftermath.ts";
import { attemptTask, retryTask, useAbility } from "./attempt.ts";
import { TASK_CARD } from "./card.ts";
import { offerTask, passTask, takeTask } from "./offer.ts";
import { dropProposal, proposeTask, rateProposal } from "./proposal.ts";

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
    "rule-retry": ruleRetry,
    "unseal-task": unsealTask,
    "answer-reroll": answerReroll,
    "answer-ally": answerAlly,
    "describe-effect": describeEffect,
    "use-ability": useAbility,
  },
  cards: {
    offer: {
      view: (card, viewer) => ({
        ...pick(card, "kind", "characterIds", "takers", "takesAction", "status", "returned"),
        terms: viewTerms(card.terms, viewer),
        armed: viewer.gm ? card.armed : null,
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
      }),
      words: ({ ability, note, target, lasting }) => [ability, note, target.name, lasting?.influence.label],
      title: ({ ability }) => ability,
      retell: (card, step, left) =>
        step.aimed.kind === "strain"
          ? { ...card, track: step.did.track ? left.track : null }
          : retellHealing(card, step),
    },
  },
};
