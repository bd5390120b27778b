import { canPay } from "../../referee/options/xp.ts";
import { EXTRA_DAMAGE, INTRUSION_XP, intrudedTask, priceTask, REFUSAL_XP, succeeded } from "../../rules/index.ts";
import { shift } from "../ledger/apply.ts";
import { hit, NO_HARM } from "../ledger/harm.ts";
import type { IntrusionCard } from "../model/cards.ts";
import { ask, close, decisionsOn, ownDecision, ownerOf } from "../model/decisions.ts";
import type { Handler, Intruding } from "../model/feature.ts";
import { placeAmong, visibleEntry } from "../model/lookup.ts";
import { get } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { writeTask } from "../rolls/card.ts";
import { replayedTask } from "../rolls/revise.ts";
import { roll, UNROLLED } from "../rolls/roll.ts";
import { conclude, undoConsequences } from "../rolls/settle.ts";

/** intrusion.offer. With no XP there is nothing to ask, so it applies at once. */
export function offerIntrusion(
  tx: Transaction,
  { place, characterId, intrusion, free, routineId, worsens = null, sourceId }: Intruding,
): string {
  const card = tx.add(place, {
    kind: "intrusion",
    characterId,
    teaser: intrusion.teaser,
    text: intrusion.text,
    free,
    status: "open",
    reopens: routineId === null ? null : { entryId: routineId, difficulty: intrusion.difficulty },
    worsens,
    sourceId: sourceId ?? null,
    giftedTo: null,
    applied: [],
  });
  if (!canPay(tx.sheet(characterId), "refusal")) acceptIntrusion(tx, card, "forced");
  else ask(tx, "intrusion", card.id, [characterId], { alsoHolds: routineId });
  return card.id;
}

export function acceptIntrusion(
  tx: Transaction,
  card: IntrusionCard,
  status: "accepted" | "forced" | "defaulted",
): void {
  const { id, characterId, free, reopens } = card;
  close(tx, ...decisionsOn(tx.state, id, "intrusion"));
  tx.write({ ...card, status, applied: free ? [] : shift(tx, characterId, "xp", INTRUSION_XP.kept) });
  if (!free) ask(tx, "gift", id, [characterId]);
  if (card.worsens) hit(tx, card, { ...card.worsens, characterId, cause: "intrusion", label: "", sourceId: id });
  if (reopens) forceRoll(tx, reopens);
}

/** intrusion.refuse, for a character who has the XP. */
export function refuseIntrusion(tx: Transaction, card: IntrusionCard): void {
  close(tx, ...decisionsOn(tx.state, card.id, "intrusion"));
  tx.write({ ...card, status: "refused", applied: shift(tx, card.characterId, "xp", -REFUSAL_XP) });
}

/** intrusion.routine. The roll gets a card of its own, which takes over all that the routine task had paid and done. */
function forceRoll(tx: Transaction, reopens: NonNullable<IntrusionCard["reopens"]>): void {
  const routine = tx.card(reopens.entryId, "task");
  // The GM may have corrected the task while the intrusion waited.
  if (routine.voided || routine.result.outcome !== "routine") return;
  const { characterId, terms, purpose, windowId, side } = routine;
  const difficulty = terms.difficulty || (reopens.difficulty ?? 1);

  const input = intrudedTask(routine.input, difficulty);
  const spawned = undoConsequences(tx, routine, () => true);
  const { charges, track, applied } = replayedTask(tx, { ...routine, consequences: [] });
  writeTask(tx, { ...routine, reopened: true, charges: {}, track: null, applied: [], consequences: [], spawned: [] });
  const forced = roll(tx, {
    ...tx.stamp(routine),
    ...UNROLLED,
    characterId,
    terms: { ...terms, difficulty, circumstances: [] },
    purpose:
      purpose.kind === "attack"
        ? { ...purpose, targets: purpose.targets.map((target) => ({ ...target, modifiers: [], felled: false })) }
        : purpose,
    windowId,
    setAside: terms.circumstances,
    input,
    subject: routine.subject,
    effortReturned: routine.result.price.total - priceTask(input).total,
    side,
    claims: [],
    standing: [],
    cause: "intrusion",
    final: tx.unchosen,
    charges,
    track,
    applied,
    // What the routine success gave rise to, and has been answered, is not to happen twice.
    ...(spawned.length > 0 ? { spawned, verdict: "" } : {}),
  });
  conclude(tx, forced);
}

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
