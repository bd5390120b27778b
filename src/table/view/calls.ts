import { DECISIONS } from "../../referee/options/decisions.ts";
import { mentionedIn } from "../../referee/text/document.ts";
import { find, listOf, select } from "../model/by-id.ts";
import type { Entry } from "../model/cards.ts";
import { type TableEvent, touchedBy } from "../model/events.ts";
import type { Decision, GameState } from "../model/state.ts";
import type { Result } from "../model/transaction.ts";
import { canSee, canSeeDecision, isOutOfSight, owns, type Viewer, viewersAfter } from "../model/viewer.ts";

/** Something that asks for one member's attention: a decision, or a post. */
export interface Call {
  readonly memberId: string;
  readonly kind: "turn" | "whisper" | "mention";
  readonly subjectId: string;
  readonly deadline: number | null;
}

export function callsIn(result: Result): Call[] {
  const { state, events, added, changed } = result;
  const decisions = select(state.decisions, touchedBy(events).decisions);
  const posts = [...added, ...changed].filter(
    (entry) => entry.kind === "post" && (entry.audience !== "everyone" || mentionedIn(entry.document).length > 0),
  );
  const heirIds = events.map(heirIn).filter((id) => id !== undefined);
  if (decisions.length + posts.length + heirIds.length === 0) return [];

  const calls: Call[] = [];
  for (const viewer of viewersAfter(result)) {
    const memberId = viewer.member.id;
    for (const decision of heirIds.includes(memberId) ? listOf(state.decisions) : decisions) {
      if (waitsFor(viewer, decision) && canSeeDecision(state, viewer, decision))
        calls.push({ memberId, kind: "turn", subjectId: decision.id, deadline: decision.deadline });
    }
    for (const post of posts) {
      const kind = postCalls(state, viewer, post);
      // Editing a post can add a mention, but makes no whisper new.
      if (kind === "mention" || (kind && added.includes(post)))
        calls.push({ memberId, kind, subjectId: post.id, deadline: null });
    }
  }
  return calls;
}

/** For each member, the scenes with another's new post that they can read, and that does not call them by itself. */
export function newsIn(result: Result): { memberId: string; sceneId: string }[] {
  const { state, added } = result;
  const posts = added.filter(({ kind }) => kind === "post");
  if (posts.length === 0) return [];
  return viewersAfter(result).flatMap((viewer) => {
    const memberId = viewer.member.id;
    const news = posts.filter(
      (post) => post.authorId !== memberId && canSee(state, viewer, post) && !postCalls(state, viewer, post),
    );
    return [...new Set(news.map(({ sceneId }) => sceneId))].map((sceneId) => ({ memberId, sceneId }));
  });
}

/** A seat, the chair or a character may come with decisions that are already open. */
function heirIn(event: TableEvent): string | undefined {
  if (event.type === "member-saved") return event.member.id;
  return event.type === "character-changed" ? event.changes.memberId : undefined;
}

/** One who holds a roll is waiting, not waited for. */
export function waitsFor(viewer: Viewer, decision: Decision): boolean {
  return (
    DECISIONS[decision.kind].blocking &&
    decision.kind !== "held" &&
    owns(viewer, decision) &&
    !isOutOfSight(viewer, decision)
  );
}

/** The GM reads every whisper, but is called only by those meant for her alone. */
export function postCalls(state: GameState, viewer: Viewer, post: Entry): "whisper" | "mention" | null {
  if (post.kind !== "post" || post.authorId === viewer.member.id || !canSee(state, viewer, post)) return null;
  if (
    post.audience !== "everyone" &&
    (post.audience.some(viewer.owns) || (viewer.gm && isOneSeat(state, post.audience)))
  )
    return "whisper";
  return mentionedIn(post.document).some(viewer.owns) ? "mention" : null;
}

/** A player may be named both as a member and by their characters. */
function isOneSeat(state: GameState, readerIds: readonly string[]): boolean {
  return new Set(readerIds.map((id) => find(state.characters, id)?.memberId ?? id)).size <= 1;
}
