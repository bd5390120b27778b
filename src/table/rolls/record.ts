import type { TermsView } from "../../contract/rolls/task.ts";
import { fold } from "../../referee/text/fold.ts";
import { succeeded } from "../../rules/index.ts";
import { type Failure, get } from "../model/state.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";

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
  return get(state.characters, characterId).failures.find(({ key }) => key === keyOf(terms));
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
