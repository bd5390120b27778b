import { DECISIONS } from "../../referee/options/decisions.ts";
import { mentionedIn } from "../../referee/text/document.ts";
import type { Entry } from "../model/cards.ts";
import type { TableEvent } from "../model/events.ts";
import { type Decision, find, type GameState } from "../model/state.ts";
import type { Result } from "../model/transaction.ts";
import { canSee, canSeeDecision, isOutOfSight, owns, type Viewer, viewerOf } from "../model/viewer.ts";

/** Something that asks for one member's attention: a decision, or a post. */
export interface Call {
  readonly memberId: string;
  readonly kind: "turn" | "whisper" | "mention";
  readonly subjectId: string;
  readonly deadline: number | null;
}

export function callsIn({ state, events, added, changed }: Result): Call[] {
  const decisions = events.flatMap((event) =>
    event.type === "decision-saved" ? (find(state.decisions, event.decision.id) ?? []) : [],
  );
  const posts = [...added, ...changed].filter(
    (entry) => entry.kind === "post" && (entry.audience !== "everyone" || mentionedIn(entry.document).length > 0),
  );
  const heirIds = events.flatMap(heirIn);
  if (decisions.length + posts.length + heirIds.length === 0) return [];

  return Object.values(state.members)
    .filter(({ gone }) => !gone)
    .flatMap(({ id: memberId }) => {
      const viewer = viewerOf(state, memberId);
      const news = heirIds.includes(memberId) ? Object.values(state.decisions) : [...new Set(decisions)];
      const turns = news.filter((decision) => waitsFor(viewer, decision) && canSeeDecision(state, viewer, decision));
      return [
        ...turns.map(({ id, deadline }): Call => ({ memberId, kind: "turn", subjectId: id, deadline })),
        ...posts.flatMap((post): Call[] => {
          const kind = postCalls(state, viewer, post);
          // Editing a post can add a mention, but makes no whisper new.
          return kind === "mention" || (kind && added.includes(post))
            ? [{ memberId, kind, subjectId: post.id, deadline: null }]
            : [];
        }),
      ];
    });
}

/** For each member, the scenes with another's new post that they can read, and that does not call them by itself. */
export function newsIn({ state, added }: Result): { memberId: string; sceneId: string }[] {
  const posts = added.filter(({ kind }) => kind === "post");
  if (posts.length === 0) return [];
  return Object.values(state.members)
    .filter(({ gone }) => !gone)
    .flatMap(({ id: memberId }) => {
      const viewer = viewerOf(state, memberId);
      const news = posts.filter(
        (post) => post.authorId !== memberId && canSee(state, viewer, post) && !postCalls(state, viewer, post),
      );
      return [...new Set(news.map(({ sceneId }) => sceneId))].map((sceneId) => ({ memberId, sceneId }));
    });
}

/** A seat, the chair or a character may come with decisions that are already open. */
function heirIn(event: TableEvent): string[] {
  if (event.type === "member-saved") return [event.member.id];
  return event.type === "character-changed" && event.changes.memberId ? [event.changes.memberId] : [];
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
  const names = (ids: readonly string[]): boolean => ids.some((id) => viewer.readerIds.includes(id));
  if (post.audience !== "everyone" && (names(post.audience) || (viewer.gm && isOneSeat(state, post.audience))))
    return "whisper";
  return names(mentionedIn(post.document)) ? "mention" : null;
}

/** A player may be named both as a member and by their characters. */
function isOneSeat(state: GameState, readerIds: readonly string[]): boolean {
  return new Set(readerIds.map((id) => find(state.characters, id)?.memberId ?? id)).size <= 1;
}
