import { canPay } from "../../referee/options/sheets.ts";
import { EXTRA_DAMAGE, succeeded } from "../../rules/index.ts";
import { NO_HARM } from "../ledger/harm.ts";
import { close, ownDecision, ownerOf } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { placeAmong, visibleEntry } from "../model/lookup.ts";
import { get } from "../model/state.ts";
import { refused } from "../model/transaction.ts";
import { acceptIntrusion, offerIntrusion, refuseIntrusion } from "./intrude.ts";

export const intrude: Handler<"intrude"> = (tx, actor, body) => {
  const { characterId, intrusion } = body;
  const place = placeAmong(tx, actor, body, [characterId], "characterId");
  return refused(place) ? place : offerIntrusion(tx, { place, characterId, intrusion, free: false, routineId: null });
};

/** intrusion.routine */
export const intrudeOnTask: Handler<"intrude-on-task"> = (tx, actor, { entryId, intrusion }) => {
  const task = visibleEntry(tx, actor, entryId, "task");
  if (refused(task)) return task;
  const { characterId } = task;
  if (get(tx.state.characters, characterId).latestRoutineId !== task.id) return { code: "not-latest-routine" };
  if (task.terms.difficulty === 0 && intrusion.difficulty === null) {
    return { code: "needs-difficulty", field: "intrusion.difficulty" };
  }
  tx.emit({ type: "character-changed", id: characterId, changes: { latestRoutineId: null } });
  return offerIntrusion(tx, { place: task, characterId, intrusion, free: false, routineId: task.id });
};

/** roll.one */
export const useFreeIntrusion: Handler<"use-free-intrusion"> = (tx, actor, { decisionId, intrusion }) => {
  const decision = ownDecision(tx, actor, decisionId, "free-intrusion");
  if (refused(decision)) return decision;
  close(tx, decision);
  const task = tx.card(decision.entryId, "task");
  const free = { place: task, characterId: task.characterId, free: true, routineId: null };
  if (intrusion !== "more-damage") return intrusion && offerIntrusion(tx, { ...free, intrusion });

  // defence.one: the 2 points are on that hit, so Armor that the hit did not use up still counts.
  const { purpose } = task;
  if (purpose.kind !== "defence" || !purpose.wound || succeeded(task.result.outcome)) return { code: "not-a-wound" };
  const { damage, armor, kind } = purpose.wound;
  const blow = {
    harm: { ...NO_HARM, kind, damage: EXTRA_DAMAGE.naturalOne },
    extra: 0,
    armor: Math.max(0, armor - damage),
  };
  return offerIntrusion(tx, {
    ...free,
    intrusion: { teaser: "", text: "", difficulty: null },
    sourceId: task.id,
    worsens: { attacker: purpose.strike.attacker, blow },
  });
};

/** intrusion.refuse: XP is checked at the moment of the answer. */
export const answerIntrusion: Handler<"answer-intrusion"> = (tx, actor, { decisionId, accept }) => {
  const decision = ownDecision(tx, actor, decisionId, "intrusion");
  if (refused(decision)) return decision;
  const card = {
    ...tx.card(decision.entryId, "intrusion"),
    by: actor.readerIds.includes(ownerOf(decision)) ? null : ("gm" as const),
  };
  if (accept) {
    acceptIntrusion(tx, card, "accepted");
    return null;
  }
  if (!canPay(tx.sheet(card.characterId), "refusal")) return { code: "not-enough-xp" };
  refuseIntrusion(tx, card);
  return null;
};
