import type { Refusal } from "../../contract/common/refusals.ts";
import { REROLL_XP } from "../../rules/index.ts";
import { ask, close, decisionsOn, excuse, freshDeadline, ownDecision } from "../decisions.ts";
import { alliesAt } from "../lookup.ts";
import { type Decision, find } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { TaskCard } from "./card.ts";
import { redraw } from "./roll.ts";
import { conclude, keep } from "./settle.ts";

export const answerReroll: Handler<"answer-reroll"> = (turn, actor, { decisionId, answer }) => {
  const decision = ownDecision(turn, actor, decisionId, "reroll");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "task");
  switch (answer) {
    case "keep":
      keep(turn, card);
      return null;
    case "reroll":
      return reroll(turn, card, card.characterId);
    case "ask":
      return askAllies(turn, decision, card);
  }
};

export const answerAlly: Handler<"answer-ally"> = (turn, actor, { decisionId, characterId, pay }) => {
  const decision = ownDecision(turn, actor, decisionId, "ally-reroll", characterId);
  if (refused(decision)) return decision;
  if (pay) return reroll(turn, turn.card(decision.entryId, "task"), characterId);
  excuse(turn, decision, characterId);
  return null;
};

/** roll.reroll. A die that fails again brings a new question, so that an answer to the old one cannot buy a third. */
function reroll(turn: Turn, card: TaskCard, payerId: string): Refusal | null {
  if (turn.sheet(payerId).xp < REROLL_XP) return { code: "not-enough-xp" };
  close(turn, ...decisionsOn(turn.state, card.id, "reroll", "ally-reroll"));
  conclude(turn, redraw(turn, card, payerId));
  return null;
}

/** Asks everyone who can see the roll, with XP or without: what is on their sheets is their own business. */
function askAllies(turn: Turn, question: Decision, card: TaskCard): Refusal | null {
  const allies = alliesAt(turn.state, card, card.characterId);
  if (allies.length === 0) return { code: "no-allies" };
  if (decisionsOn(turn.state, card.id, "ally-reroll").length > 0) return null;

  const fight = question.fightId === null ? undefined : find(turn.state.fights, question.fightId);
  ask(turn, "ally-reroll", card.id, allies, { fight });
  // Outside a fight the allies get a whole window, but once a die, so that asking cannot put the deadline off for ever.
  if (!fight && !question.extended)
    turn.emit({ type: "decision-saved", decision: { ...question, deadline: freshDeadline(turn), extended: true } });
  return null;
}
