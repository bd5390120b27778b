import type { Intrusion } from "../../contract/rolls/task.ts";
import { INTRUSION_XP, intrudedTask, priceTask, REFUSAL_XP } from "../../rules/index.ts";
import { playedOn } from "../correction/retell.ts";
import { ask, close, decisionsOn } from "../decisions.ts";
import type { IntrusionCard, Place } from "../entry.ts";
import { hit } from "../fight/harm.ts";
import { shift } from "../ledger/apply.ts";
import { undoConsequences } from "../task/consequences.ts";
import { writeTask } from "../task/record.ts";
import { roll, UNROLLED } from "../task/roll.ts";
import { conclude } from "../task/settle.ts";
import type { Turn } from "../turn.ts";

interface Intruding {
  readonly place: Place;
  readonly characterId: string;
  readonly intrusion: Intrusion;
  /** roll.one: no XP is granted. */
  readonly free: boolean;
  /** The routine task that it reopens. */
  readonly routineId: string | null;
  readonly worsens?: IntrusionCard["worsens"];
  /** The defence whose hit it worsens. */
  readonly sourceId?: string;
}

/** intrusion.offer. With no XP there is nothing to ask, so it applies at once. */
export function offerIntrusion(
  turn: Turn,
  { place, characterId, intrusion, free, routineId, worsens = null, sourceId }: Intruding,
): string {
  const card = turn.write<IntrusionCard>({
    ...turn.stamp(place),
    kind: "intrusion",
    voided: false,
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
  if (turn.sheet(characterId).xp < REFUSAL_XP) acceptIntrusion(turn, card, "forced");
  else ask(turn, "intrusion", card.id, [characterId], { alsoHolds: routineId });
  return card.id;
}

export function acceptIntrusion(turn: Turn, card: IntrusionCard, status: "accepted" | "forced" | "defaulted"): void {
  const { id, characterId, free, reopens } = card;
  close(turn, ...decisionsOn(turn.state, id, "intrusion"));
  turn.write({ ...card, status, applied: free ? [] : shift(turn, characterId, "xp", INTRUSION_XP.kept) });
  if (!free) ask(turn, "gift", id, [characterId]);
  if (card.worsens) hit(turn, card, { ...card.worsens, characterId, cause: "intrusion", label: "", sourceId: id });
  if (reopens) forceRoll(turn, reopens);
}

/** intrusion.refuse, for a character who has the XP. */
export function refuseIntrusion(turn: Turn, card: IntrusionCard): void {
  close(turn, ...decisionsOn(turn.state, card.id, "intrusion"));
  turn.write({ ...card, status: "refused", applied: shift(turn, card.characterId, "xp", -REFUSAL_XP) });
}

/** intrusion.routine. The roll gets a card of its own, which takes over all that the routine task had paid and done. */
function forceRoll(turn: Turn, reopens: NonNullable<IntrusionCard["reopens"]>): void {
  const routine = turn.card(reopens.entryId, "task");
  // The GM may have corrected the task while the intrusion waited.
  if (routine.voided || routine.result.outcome !== "routine") return;
  const { characterId, terms, purpose, windowId, side } = routine;
  const difficulty = terms.difficulty || (reopens.difficulty ?? 1);

  const input = intrudedTask(routine.input, difficulty);
  const spawned = undoConsequences(turn, routine, () => true);
  const { charges, track, applied } = playedOn(turn, { ...routine, consequences: [] });
  writeTask(turn, { ...routine, reopened: true, charges: {}, track: null, applied: [], consequences: [], spawned: [] });
  const forced = roll(turn, {
    ...turn.stamp(routine),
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
    final: turn.unchosen,
    charges,
    track,
    applied,
    // What the routine success gave rise to, and has been answered, is not to happen twice.
    ...(spawned.length > 0 ? { spawned, verdict: "" } : {}),
  });
  conclude(turn, forced);
}
