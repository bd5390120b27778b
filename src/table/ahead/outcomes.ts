import { succeeded } from "../../rules/index.ts";
import { listOf } from "../model/by-id.ts";
import type { Entry, Post } from "../model/cards.ts";
import { close, decisionsOn } from "../model/decisions.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { gmOf } from "../model/viewer.ts";
import { QUESTIONS } from "../rolls/settle.ts";
import { paragraphsOf, withdrawPost } from "../story/posts.ts";
import { revealOutcome } from "./reveals.ts";

// A task carries the texts that the GM wrote with its offer. The story holds the one that its result calls for.

type Side = NonNullable<TaskCard["posted"]>["side"];

/** Brings what has been posted in line with each result at hand, whatever has changed it. */
export function postOutcomes(tx: Transaction): void {
  const kept: Entry[] = [];
  const added = tx.added();
  const corrects = added.some(({ kind }) => kind === "correction");
  for (const card of tx.cards()) {
    if (card.kind !== "task" || !card.outcomes) continue;
    const side = sideDue(tx, card);
    const told = [postOutcome(tx, card, side), revealOutcome(tx, tx.card(card.id, "task"), side === "success")];
    if (!corrects && !added.some(({ id }) => id === card.id)) kept.push(...told.filter((entry) => entry !== undefined));
  }
  // Acting again keeps an earlier die, whose outcome is read before that action.
  for (const entry of kept.toReversed()) tx.writeFirst(entry);
}

/** Answers with the new post, if there is one. */
function postOutcome(tx: Transaction, card: TaskCard, due: Side | undefined): Post | undefined {
  const { posted, ...bare } = card;
  const side = due && card.outcomes?.[due] ? due : undefined;
  if (side === posted?.side) return undefined;
  if (posted) withdrawPost(tx, narration(tx, card, posted.side, posted.id));
  const post = side && narration(tx, card, side, tx.stamp(card).id);
  tx.write(post ? { ...bare, posted: { id: post.id, side } } : bare);
  if (!post) return undefined;
  close(tx, ...decisionsOn(tx.state, card.id, "result"));
  return tx.write(post);
}

/** Either text would give a sealed outcome away, and a reroll or an intrusion could make it false. */
function sideDue({ state }: Transaction, card: TaskCard): Side | undefined {
  if (card.voided || card.reopened || card.terms.sealed || card.verdict === null) return undefined;
  if (decisionsOn(state, card.id, ...QUESTIONS).length > 0) return undefined;
  const side = succeeded(card.result.outcome) ? "success" : "failure";
  // What has been read stays until the intrusion is accepted.
  const threatened =
    (card.revealed ? "success" : card.posted?.side) !== side &&
    listOf(state.decisions).some(({ kind, alsoHolds }) => kind === "intrusion" && alsoHolds === card.id);
  return threatened ? undefined : side;
}

/** It has the very readers of its task, and is the GM's whoever rolled. */
function narration({ state, world }: Transaction, card: TaskCard, side: Side, id: string): Post {
  const { sceneId, audience, handOvers, outcomes } = card;
  return {
    id,
    sceneId,
    audience,
    ...(handOvers && { handOvers }),
    at: world.now,
    authorId: gmOf(state)?.id ?? null,
    by: null,
    kind: "post",
    speaker: { kind: "narrator", id: null, name: "" },
    document: { type: "doc", content: paragraphsOf(outcomes?.[side] ?? "") },
    note: "",
    editedAt: null,
    pinned: false,
  };
}
