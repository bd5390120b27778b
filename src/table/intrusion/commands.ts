import { REFUSAL_XP } from "../../rules/index.ts";
import { close, ownDecision } from "../decisions.ts";
import { shift } from "../ledger.ts";
import { placeAmong, visibleEntry } from "../lookup.ts";
import { get } from "../state.ts";
import { type Handler, refused } from "../turn.ts";
import { acceptIntrusion, offerIntrusion } from "./intrude.ts";

export const intrude: Handler<"intrude"> = (turn, actor, body) => {
  const { characterId, intrusion } = body;
  const place = placeAmong(turn, actor, body, [characterId], "characterId");
  return refused(place) ? place : offerIntrusion(turn, { place, characterId, intrusion, free: false, routineId: null });
};

/** intrusion.routine */
export const intrudeOnTask: Handler<"intrude-on-task"> = (turn, actor, { entryId, intrusion }) => {
  const task = visibleEntry(turn, actor, entryId, "task");
  if (refused(task)) return task;
  const { characterId } = task;
  if (get(turn.state.characters, characterId).latestRoutineId !== task.id) return { code: "not-latest-routine" };
  if (task.terms.difficulty === 0 && intrusion.difficulty === null) {
    return { code: "needs-difficulty", field: "intrusion.difficulty" };
  }
  turn.emit({ type: "character-changed", id: characterId, changes: { latestRoutineId: null } });
  return offerIntrusion(turn, { place: task, characterId, intrusion, free: false, routineId: task.id });
};

/** roll.one */
export const useFreeIntrusion: Handler<"use-free-intrusion"> = (turn, actor, { decisionId, intrusion }) => {
  const decision = ownDecision(turn, actor, decisionId, "free-intrusion");
  if (refused(decision)) return decision;
  close(turn, decision);
  const task = turn.card(decision.entryId, "task");
  return (
    intrusion &&
    offerIntrusion(turn, { place: task, characterId: task.characterId, intrusion, free: true, routineId: null })
  );
};

/** intrusion.refuse: XP is checked at the moment of the answer. */
export const answerIntrusion: Handler<"answer-intrusion"> = (turn, actor, { decisionId, accept }) => {
  const decision = ownDecision(turn, actor, decisionId, "intrusion");
  if (refused(decision)) return decision;
  const card = turn.card(decision.entryId, "intrusion");
  if (accept) {
    acceptIntrusion(turn, card, "accepted");
    return null;
  }
  if (turn.sheet(card.characterId).xp < REFUSAL_XP) return { code: "not-enough-xp" };
  close(turn, decision);
  turn.write({ ...card, status: "refused", applied: shift(turn, card.characterId, "xp", -REFUSAL_XP) });
  return null;
};
