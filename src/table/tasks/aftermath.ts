import { close, decisionsOn, ownDecision } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { visibleEntry } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { writeTask } from "../rolls/record.ts";
import { conclude, settle } from "../rolls/settle.ts";

// What can still be said of a task once its die has fallen.

/** roll.effect */
export const describeEffect: Handler<"describe-effect"> = (tx, actor, { decisionId, text }) => {
  const decision = ownDecision(tx, actor, decisionId, "effect");
  if (refused(decision)) return decision;
  close(tx, decision);
  writeTask(tx, { ...tx.card(decision.entryId, "task"), effectText: text });
  return null;
};

/** task.retry */
export const ruleRetry: Handler<"rule-retry"> = (tx, actor, { entryId, retry }) => {
  const card = visibleEntry(tx, actor, entryId, "task");
  if (refused(card)) return card;
  writeTask(tx, { ...card, terms: { ...card.terms, retry } });
  return null;
};

export const unsealTask: Handler<"unseal-task"> = (tx, actor, { entryId }) => {
  const card = visibleEntry(tx, actor, entryId, "task");
  if (refused(card)) return card;
  const unsealed = { ...card, terms: { ...card.terms, sealed: false } };
  // A reroll still on offer stays so only if the outcome now shown calls for one.
  if (decisionsOn(tx.state, card.id, "reroll").length > 0) conclude(tx, unsealed);
  else if (card.voided) writeTask(tx, unsealed);
  else settle(tx, unsealed);
  return null;
};
