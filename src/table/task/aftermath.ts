import { close, decisionsOn, ownDecision } from "../decisions.ts";
import { visibleEntry } from "../lookup.ts";
import { type Handler, refused } from "../turn.ts";
import { writeTask } from "./record.ts";
import { conclude, settle } from "./settle.ts";

// What can still be said of a task once its die has fallen.

/** roll.effect */
export const describeEffect: Handler<"describe-effect"> = (turn, actor, { decisionId, text }) => {
  const decision = ownDecision(turn, actor, decisionId, "effect");
  if (refused(decision)) return decision;
  close(turn, decision);
  writeTask(turn, { ...turn.card(decision.entryId, "task"), effectText: text });
  return null;
};

/** task.retry */
export const ruleRetry: Handler<"rule-retry"> = (turn, actor, { entryId, retry }) => {
  const card = visibleEntry(turn, actor, entryId, "task");
  if (refused(card)) return card;
  writeTask(turn, { ...card, terms: { ...card.terms, retry } });
  return null;
};

export const unsealTask: Handler<"unseal-task"> = (turn, actor, { entryId }) => {
  const card = visibleEntry(turn, actor, entryId, "task");
  if (refused(card)) return card;
  const unsealed = { ...card, terms: { ...card.terms, sealed: false } };
  // A reroll still on offer stays so only if the outcome now shown calls for one.
  if (decisionsOn(turn.state, card.id, "reroll").length > 0) conclude(turn, unsealed);
  else if (card.voided) writeTask(turn, unsealed);
  else settle(turn, unsealed);
  return null;
};
