import { find, listOf } from "./by-id.ts";
import type { Entry } from "./cards.ts";
import type { GameState } from "./state.ts";
import type { Transaction } from "./transaction.ts";
import { canSeeDecision, canSeeScene, type Viewer } from "./viewer.ts";

// Players cannot be shown the GM's queue, which whispers fill and empty. What they are told instead follows only what
// is said in the open: a post to everyone has waited, and the GM has not gone on since its latest reply.

/** A post has started to wait, or one of its replies is over. */
export function leaveToGm(tx: Transaction, { id, sceneId, audience }: Entry): void {
  if (audience === "everyone" && find(tx.state.leftToGm ?? {}, sceneId) !== id)
    tx.emit({ type: "left-to-gm", posts: { ...tx.state.leftToGm, [sceneId]: id } });
}

export function relieveGm(tx: Transaction, isOver: (sceneId: string, postId: string) => boolean): void {
  const all = Object.entries(tx.state.leftToGm ?? {});
  const left = all.filter(([sceneId, postId]) => !isOver(sceneId, postId));
  if (left.length < all.length) tx.emit({ type: "left-to-gm", posts: Object.fromEntries(left) });
}

/** The GM has written this, which may itself wait. */
export function goOnWith(tx: Transaction, { id, sceneId, audience }: Entry): void {
  if (audience === "everyone") relieveGm(tx, (scene, postId) => scene === sceneId && postId !== id);
}

/** The scenes in which, for all that a player can tell, every reply is in and the GM has yet to go on. */
export function scenesLeftToGm(state: GameState, viewer: Viewer): string[] {
  const waitsIn = (sceneId: string): boolean =>
    listOf(state.decisions).some(
      (decision) =>
        decision.kind === "reply" &&
        find(state.open, decision.entryId)?.sceneId === sceneId &&
        canSeeDecision(state, viewer, decision),
    );
  return Object.keys(state.leftToGm ?? {}).filter((id) => canSeeScene(state, viewer, id) && !waitsIn(id));
}
