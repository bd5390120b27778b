import type { AHEAD_COMMANDS } from "../../contract/ahead/ahead.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import { picturesIn } from "../../referee/text/document.ts";
import { find, listOf } from "../model/by-id.ts";
import type { Stamp } from "../model/cards.ts";
import { close } from "../model/decisions.ts";
import type { Feature } from "../model/feature.ts";
import { goOnWith } from "../model/left-to-gm.ts";
import type { GameState, PostAhead } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { gmOf, type Viewer, viewerOf } from "../model/viewer.ts";
import { checkPost, publishPost } from "../story/posts.ts";
import { openIn } from "../turns/replies.ts";

// The posts that wait are the chair's. Each is checked when it is saved, and again when it is published.

export const AHEAD: Feature<typeof AHEAD_COMMANDS> = {
  handlers: {
    "save-post-ahead"(tx, actor, { postId, savedAt, ...written }) {
      const old = postId === null ? undefined : waiting(tx.state, postId, savedAt);
      if (refused(old)) return old;
      const checked = checkPost(tx, actor, written, tx.cited);
      if (refused(checked)) return checked;
      const post: PostAhead = {
        ...written,
        id: postId ?? tx.world.newId(),
        savedAt: Math.max(tx.world.now, (old?.savedAt ?? 0) + 1),
        authorId: actor.member.id,
        sources: tx.cited.entries.map(({ id, sceneId, audience, handOvers }: Stamp) => ({
          id,
          place: { sceneId, audience, ...(handOvers && { handOvers }) },
        })),
      };
      const all = [...(tx.state.postsAhead ?? []).filter((other) => other !== old), post];
      if (all.length > LIMITS.postsAhead || JSON.stringify(all).length > LIMITS.postsAheadRoom)
        return { code: "too-much-ahead", params: { limit: LIMITS.postsAhead } };
      tx.emit({ type: "post-ahead-saved", post });
      return post.id;
    },
    "publish-post-ahead"(tx, actor, { postId, savedAt }) {
      const post = waiting(tx.state, postId, savedAt);
      return refused(post) ? post : publish(tx, actor, post);
    },
    "discard-post-ahead"(tx, _, { postId }) {
      const post = waiting(tx.state, postId);
      if (refused(post)) return post;
      tx.emit({ type: "post-ahead-removed", id: postId });
      return null;
    },
  },
  cards: {},
};

/** The pictures that the server must keep for them, and show to whoever has the chair. */
export function picturesAhead({ postsAhead = [] }: GameState): string[] {
  return postsAhead.flatMap(({ document }) => picturesIn(document));
}

function waiting({ postsAhead }: GameState, id: string, savedAt?: number): PostAhead | Refusal {
  const post = postsAhead?.find((each) => each.id === id);
  if (!post) return { code: "no-longer-ahead" };
  return savedAt === undefined || savedAt === post.savedAt ? post : { code: "changed-meanwhile" };
}

/** Its pictures were checked when it was saved, and the server has kept them since. */
function publish(tx: Transaction, gm: Viewer, post: PostAhead): string | Refusal {
  if (!isOpen(find(tx.state.scenes, post.sceneId))) return { code: "scene-closed" };
  const entries = post.sources.map(({ id, place }) => ({ id, kind: "post" as const, ...place }));
  const id = publishPost(tx, gm, post, { entries, pictureIds: picturesIn(post.document) });
  if (refused(id)) return id;
  tx.emit({ type: "post-ahead-removed", id: post.id });
  goOnWith(tx, tx.card(id, "post"));
  return id;
}

/**
 * Publishes the first post that waits for it in each scene whose last reply this transaction has closed, and says if it
 * did. A reply that was met only in a whisper is still open: the post's timing would give that whisper away.
 */
export function publishOnceReplied(tx: Transaction): boolean {
  const due = (tx.state.postsAhead ?? []).filter(({ when, held }) => when === "replied" && !held);
  const gm = due.length > 0 && gmOf(tx.state);
  if (!gm) return false;
  const { decisions, open } = tx.opening;
  const awaited = listOf(decisions).flatMap(({ kind, entryId }) =>
    kind === "reply" ? find(open, entryId)?.sceneId : [],
  );
  let published = false;
  for (const sceneId of new Set(awaited)) {
    const post = due.find((each) => each.sceneId === sceneId);
    const [turn] = post ? openIn(tx, post.sceneId, "move-on") : [];
    if (!post || !turn || !find(decisions, turn.id) || openIn(tx, post.sceneId, "reply").length > 0) continue;
    // Nobody is made to speak in person with another's words.
    const foreign = post.speaker.kind === "member" && post.authorId !== gm.id;
    if (foreign || refused(tx.as(null, () => publish(tx, viewerOf(tx.state, gm.id), post)))) {
      tx.emit({ type: "post-ahead-saved", post: { ...post, held: true } });
    } else {
      close(tx, turn);
      published = true;
    }
  }
  return published;
}
