import { EXTRA_DAMAGE, REFUSAL_XP, succeeded } from "../../rules/index.ts";
import { close, ownDecision, ownerOf } from "../decisions.ts";
import { NO_HARM } from "../fight/harm.ts";
import { placeAmong, visibleEntry } from "../lookup.ts";
import { get } from "../state.ts";
import { type Handler, refused } from "../turn.ts";
import { acceptIntrusion, offerIntrusion, refuseIntrusion } from "./intrude.ts";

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
  const free = { place: task, characterId: task.characterId, free: true, routineId: null };
  if (intrusion !== "more-damage") return intrusion && offerIntrusion(turn, { ...free, intrusion });

  // defence.one: the 2 points are on that hit, so Armor that the hit did not use up still counts.
  const { purpose } = task;
  if (purpose.kind !== "defence" || !purpose.wound || succeeded(task.result.outcome)) return { code: "not-a-wound" };
  const { damage, armor, kind } = purpose.wound;
  const blow = {
    harm: { ...NO_HARM, kind, damage: EXTRA_DAMAGE.naturalOne },
    extra: 0,
    armor: Math.max(0, armor - damage),
  };
  return offerIntrusion(turn, {
    ...free,
    intrusion: { teaser: "", text: "", difficulty: null },
    sourceId: task.id,
    worsens: { attacker: purpose.strike.attacker, blow },
  });
};

/** intrusion.refuse: XP is checked at the moment of the answer. */
export const answerIntrusion: Handler<"answer-intrusion"> = (turn, actor, { decisionId, accept }) => {
  const decision = ownDecision(turn, actor, decisionId, "intrusion");
  if (refused(decision)) return decision;
  const card = {
    ...turn.card(decision.entryId, "intrusion"),
    by: actor.readerIds.includes(ownerOf(decision)) ? null : ("gm" as const),
  };
  if (accept) {
    acceptIntrusion(turn, card, "accepted");
    return null;
  }
  if (turn.sheet(card.characterId).xp < REFUSAL_XP) return { code: "not-enough-xp" };
  refuseIntrusion(turn, card);
  return null;
};
