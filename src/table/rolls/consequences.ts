import { succeeded } from "../../rules/index.ts";
import { undo } from "../ledger/reverse.ts";
import { stepsOf } from "../ledger/steps.ts";
import type { Card } from "../model/cards.ts";
import { decisionsOn } from "../model/decisions.ts";
import type { Followed } from "../model/feature.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { bringBack, dependentsOf, drop } from "./dependents.ts";

/**
 * Applies what follows from a settled roll. If it was settled before with another outcome, that is undone, and the new
 * one takes its place in the history.
 */
export function withConsequences(tx: Transaction, card: TaskCard): TaskCard {
  // Nothing follows from a sealed task until it is unsealed, or that would give its outcome away.
  const outcomes = [card.result, ...card.hits].map(({ outcome, damage }) => [succeeded(outcome), damage]);
  const verdict = JSON.stringify(card.terms.sealed ? "sealed" : outcomes);
  if (verdict === card.verdict) return card;
  if (card.verdict === null) return followed(card, verdict, card.spawned, tx.features.follow(tx, card, false));

  const standing = undoConsequences(tx, card, (other) => stillFollows(card, other));
  const settled = stepsOf(card).findLast((step) => step.kind === "vitals" && step.aimed.kind === "strain");
  const back = card.purpose.kind !== "defence" && goesAhead(card) ? bringBack(tx, card.id) : [];
  const again = back.length > 0 || standing.some((id) => tx.entry(id)?.kind !== "hit");
  const anew = tx.inPast(settled ? { cardId: card.id, step: settled.step } : null, () =>
    tx.features.follow(tx, card, again),
  );
  return followed(card, verdict, [...standing, ...back.map(({ id }) => id)], anew);
}

function followed(
  card: TaskCard,
  verdict: string,
  standing: readonly string[],
  { spawned = [], ...rest }: Followed,
): TaskCard {
  return { ...card, consequences: [], ...rest, spawned: [...standing, ...spawned], verdict };
}

/** Whether the attack that hangs on its outcome is made: the NPC's that it intercepts, a contest's, or the one after a hit. */
function goesAhead({ purpose, result }: TaskCard): boolean {
  return succeeded(result.outcome) === (purpose.kind === "contest");
}

function isItsOwnBlow(other: Card): boolean {
  return other.kind === "hit" && other.cause === "defence";
}

function stillFollows(card: TaskCard, other: Card): boolean {
  const { purpose } = card;
  // A blow that waited for the GM is dealt afresh, but what the roll itself cost stands.
  if (isItsOwnBlow(other)) return false;
  if (other.kind === "hit" && other.cause === "hazard") return true;
  return goesAhead(card) || (purpose.kind === "defence" && other.kind === "strike" && !purpose.strike.next?.onlyOnHit);
}

/**
 * Answers with the ids of the cards that it gave rise to and that stand. Those that are still unanswered are withdrawn,
 * to be asked for anew if they are due. The caller plays on.
 */
export function undoConsequences(tx: Transaction, card: TaskCard, stands: (other: Card) => boolean): string[] {
  for (const { id } of dependentsOf(tx, card).toReversed()) {
    const other = tx.entry(id);
    if (!other || other.kind === "post" || other.voided) continue;
    const unanswered = other.kind !== "task" && decisionsOn(tx.state, id, "defence", "lethal", "intrusion").length > 0;
    if (unanswered || !stands(other)) drop(tx, other, unanswered || isItsOwnBlow(other) ? null : card.id);
  }
  undo(tx, card.id, card.consequences);
  return card.spawned.filter((id) => {
    const other = tx.entry(id);
    return !other || other.kind === "post" || !other.voided;
  });
}
