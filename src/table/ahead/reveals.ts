import type { Audience } from "../../contract/common/primitives.ts";
import { changePart, conceal, grantTo, newReaders, reveal } from "../ledger/reveals.ts";
import { find } from "../model/by-id.ts";
import type { Entry } from "../model/cards.ts";
import { holdersOf, pageOf } from "../model/pages.ts";
import type { GameState } from "../model/state.ts";
import type { TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";
import { gmOf } from "../model/viewer.ts";

/** Brings the readers of the part that a success reveals in line with a task's result. Answers with any new card. */
export function revealOutcome(tx: Transaction, card: TaskCard, succeeds: boolean): Entry | undefined {
  const { revealed, ...bare } = card;
  const ids = card.outcomes?.reveal;
  if (!ids || succeeds === (revealed !== undefined)) return undefined;
  if (revealed) {
    conceal(tx, { ...ids, causeId: revealed.card?.id ?? card.id });
    if (revealed.card) tx.delete(revealed.card);
    tx.write(bare);
    return undefined;
  }

  const page = pageOf(tx.state, ids.pageId);
  const part = page?.parts.find(({ id }) => id === ids.partId);
  const readers = readersOfTask(tx.state, card);
  const audience = part && newReaders(tx.state, part, readers);
  if (!page || !part || !audience) {
    // They would still have earned it if whatever told them first were taken back.
    if (part) changePart(tx, ids.pageId, { ...part, grants: [...part.grants, grantTo(tx, readers, card.id)] });
    tx.write({ ...bare, revealed: { card: null } });
    return undefined;
  }
  const written = reveal(tx, page, part, readers, { sceneId: card.sceneId, audience });
  // It is the GM's whoever rolled, and so news to them too.
  const told = tx.write({ ...written, authorId: gmOf(tx.state)?.id ?? null, by: null });
  tx.write({ ...bare, revealed: { card: told } });
  return told;
}

/** A part has no scene to narrow its readers, so they are spelled out. */
function readersOfTask(state: GameState, card: TaskCard): Audience {
  const scene = find(state.scenes, card.sceneId);
  if (!scene || scene.hidden) return [];
  return card.audience === "everyone" ? scene.cast : holdersOf(state, card);
}
