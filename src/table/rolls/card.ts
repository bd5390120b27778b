import type { TermsView } from "../../contract/rolls/task.ts";
import { fromCondition } from "../../referee/effects/shorthand.ts";
import { fold } from "../../referee/text/fold.ts";
import { succeeded, throughArmor } from "../../rules/index.ts";
import { afflict, startEffect } from "../ledger/effects.ts";
import type { Falls } from "../ledger/fall.ts";
import { find, get } from "../model/by-id.ts";
import type { Delta } from "../model/deltas.ts";
import type { Failure } from "../model/state.ts";
import type { AttackPurpose, TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { leaveOn } from "./effects.ts";

const FAILURES_REMEMBERED = 20;

/** A sealed task counts as failed, since to treat a success otherwise would give it away. */
function seemsFailed({ terms, result }: TaskCard): boolean {
  return terms.sealed || !succeeded(result.outcome);
}

/** task.retry. Voiding a retry gives the retry back. */
export function canRetry(card: TaskCard): boolean {
  if (card.purpose.kind !== "task" || card.retried || card.reopened || card.terms.retry === "forbidden") return false;
  return card.voided ? card.cause === "retry" : seemsFailed(card);
}

/** The id of the item or NPC that a task is about. */
export function deviceOf({ action, npc }: TermsView): string | null {
  return (action && "itemId" in action && action.itemId) || (npc?.id ?? null);
}

/** There is one way to identify, work or disable a thing, whatever the player calls it. */
function keyOf(terms: TermsView): string | null {
  const { action, title } = terms;
  const device = deviceOf(terms);
  const oneWay =
    action?.kind === "identify" || action?.kind === "operate" || (action?.kind === "disable" && !action.wreck);
  return device && `${device} ${oneWay ? action.kind : `"${fold(title)}"`}`;
}

export function failureAt({ state }: Transaction, characterId: string, terms: TermsView): Failure | undefined {
  const wanted = keyOf(terms);
  return get(state.characters, characterId).failures.find(({ key }) => key === wanted);
}

export function forgetFailure(tx: Transaction, id: string, entryId: string): void {
  const { failures } = get(tx.state.characters, id);
  const others = failures.filter((failure) => failure.entryId !== entryId);
  if (others.length < failures.length) tx.emit({ type: "character-changed", id, changes: { failures: others } });
}

/** Writes a task's card, and keeps what its character remembers of it in step. */
export function writeTask(tx: Transaction, card: TaskCard): TaskCard {
  forgetFailure(tx, card.characterId, card.id);
  const { id, failures, latestRoutineId } = get(tx.state.characters, card.characterId);
  const { retry, sealed } = card.terms;
  const key = keyOf(card.terms);
  const stands = !card.voided && !card.reopened;

  if (
    card.purpose.kind === "task" &&
    key &&
    stands &&
    !card.retried &&
    seemsFailed(card) &&
    (sealed || retry !== "free")
  ) {
    const latest = [{ entryId: card.id, key, retry }, ...failures];
    tx.emit({ type: "character-changed", id, changes: { failures: latest.slice(0, FAILURES_REMEMBERED) } });
  }
  if (latestRoutineId === card.id && !(stands && card.result.outcome === "routine")) {
    tx.emit({ type: "character-changed", id, changes: { latestRoutineId: null } });
  }
  return tx.write(card);
}

/** Before Armor. Covering fire, and an ability that does no damage, get none from the die either. */
export function damageTo({ hits }: TaskCard, purpose: AttackPurpose, index: number): number {
  return purpose.team === "covering-fire" || purpose.damage === 0 ? 0 : (hits[index]?.damage ?? 0);
}

/** After Armor. */
export function dealtTo(card: TaskCard, purpose: AttackPurpose, index: number): number {
  const piercing = succeeded(card.hits[index]?.outcome ?? "failure") ? card.input.attack?.piercing : 0;
  return throughArmor(damageTo(card, purpose, index), purpose.targets[index]?.armor ?? 0, piercing);
}

export function didDamage(card: TaskCard): boolean {
  const { purpose } = card;
  return purpose.kind === "attack" && purpose.targets.some((_, index) => dealtTo(card, purpose, index) > 0);
}

/** The ids of the foes that it damages, as far as a player can tell. */
export function mayHurt(card: TaskCard): string[] {
  const { purpose } = card;
  if (purpose.kind !== "attack") return [];
  const riding = (index: number): boolean =>
    purpose.onHit !== undefined && succeeded(card.hits[index]?.outcome ?? "failure");
  // Whether an unidentified item does anything on a hit is a secret too.
  const unknown = purpose.said !== undefined;
  return purpose.targets
    .filter((_, index) => unknown || riding(index) || damageTo(card, purpose, index) > 0)
    .map(({ npc }) => npc.id);
}

/** roll.reroll: no other die could do anything for an attack whose targets have all fallen. */
export function isMoot({ state }: Transaction, { purpose }: TaskCard): boolean {
  return purpose.kind === "attack" && purpose.targets.every(({ npc }) => !find(state.npcs, npc.id)?.health);
}

/** The effects that an attack leaves on one of its targets, who is still standing. */
export function marksOn(tx: Transaction, card: TaskCard, purpose: AttackPurpose, index: number): Falls {
  const id = purpose.targets[index]?.npc.id ?? "";
  const marks: Delta[] = [];
  if (succeeded(card.hits[index]?.outcome ?? "failure")) {
    if (purpose.team === "covering-fire") marks.push(...startEffect(tx, card, id, fromCondition("pinned")));
    else if (purpose.inflicts) marks.push(...afflict(tx, card, id, purpose.inflicts));
  }
  if (purpose.pincered) marks.push(...startEffect(tx, card, id, fromCondition("pincered")));
  const { applied, fallen } = leaveOn(tx, card, purpose, id);
  return { applied: [...marks, ...applied], fallen };
}
