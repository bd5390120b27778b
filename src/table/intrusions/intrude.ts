import { canPay } from "../../referee/options/xp.ts";
import { INTRUSION_XP, intrudedTask, priceTask, REFUSAL_XP } from "../../rules/index.ts";
import { shift } from "../ledger/apply.ts";
import { hit } from "../ledger/harm.ts";
import type { IntrusionCard } from "../model/cards.ts";
import { ask, close, decisionsOn } from "../model/decisions.ts";
import type { Handler, Intruding } from "../model/feature.ts";
import { placeAmong } from "../model/lookup.ts";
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
  const { characterId, terms, purpose, windowId, sides, added, ticked, outcomes } = routine;
  const difficulty = terms.difficulty || (reopens.difficulty ?? 1);

  const input = intrudedTask(routine.input, difficulty);
  const spawned = undoConsequences(tx, routine, () => true);
  const { charges, track, applied } = replayedTask(tx, { ...routine, consequences: [] });
  // What its hit did has been undone.
  const undone = purpose.kind === "attack" && purpose.onHit ? { ...purpose, fallen: [] } : purpose;
  writeTask(tx, {
    ...routine,
    purpose: undone,
    reopened: true,
    charges: {},
    track: null,
    applied: [],
    consequences: [],
    spawned: [],
  });
  const forced = roll(tx, {
    ...tx.stamp(routine),
    ...UNROLLED,
    characterId,
    terms: { ...terms, difficulty, circumstances: [] },
    purpose:
      undone.kind === "attack"
        ? { ...undone, targets: undone.targets.map((target) => ({ ...target, modifiers: [], felled: false })) }
        : purpose,
    windowId,
    setAside: terms.circumstances,
    input,
    subject: routine.subject,
    effortReturned: routine.result.price.total - priceTask(input).total,
    sides,
    ...(added && { added }),
    ...(ticked && { ticked }),
    ...(outcomes && { outcomes }),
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
