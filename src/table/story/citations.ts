import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Block, Document } from "../../contract/story/document.ts";
import { picturesIn, quotedIn } from "../../referee/text/document.ts";
import type { Place } from "../model/cards.ts";
import { find, type GameState, get } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { canSee, type Viewer, viewerOf } from "../model/viewer.ts";

const field = "document";
const GAP = { type: "text", text: "[…]" } as const;

/** Checks the quotes and pictures of a post. Those that it had `before` an edit stay, though their source be gone. */
export function checkCitations(
  { state, cited }: Transaction,
  actor: Viewer,
  post: Place & { readonly document: Document },
  before?: Document,
): Refusal | null {
  const [quotes, pictures] = [quotedIn(post.document), picturesIn(post.document)];
  const limit = LIMITS.citations;
  if (quotes.length > limit || pictures.length > limit) return { code: "too-many", field, params: { limit } };
  if (pictures.some((id) => !cited.pictureIds.includes(id))) return { code: "picture-gone", field };

  const kept = before ? quotedIn(before) : [];
  for (const id of quotes.filter((quote) => !kept.includes(quote))) {
    const source = cited.entries.find((entry) => entry.id === id);
    if (source?.kind !== "post" || !canSee(state, actor, source)) return { code: "quote-gone", field };
    if (isWider(state, post, source)) return { code: "quote-wider", field };
  }
  return null;
}

/** A whisper that is taken back goes from the replies that would `stillShow` it, which keep their own words. */
export function withdrawQuotes(tx: Transaction, postId: string, stillShow: (reply: Place) => boolean): void {
  for (const reply of tx.cited.quoting ?? []) {
    if (reply.kind === "post" && reply.id !== postId && quotedIn(reply.document).includes(postId) && stillShow(reply))
      tx.write({ ...reply, document: withoutQuote(reply.document, postId) });
  }
}

/** The gap names no post, so that putting the quote back is judged as a new one. */
export function withoutQuote(document: Document, postId: string): Document {
  const content = document.content.map(
    (block): Block =>
      block.type === "blockquote" && block.attrs.entryId === postId
        ? { ...block, attrs: { ...block.attrs, entryId: null }, content: [{ type: "paragraph", content: [GAP] }] }
        : block,
  );
  return { ...document, content };
}

/** "Everyone" includes whoever joins later, and a hidden scene counts as the open one that it may become. */
export function isWider(state: GameState, place: Place, source: Place): boolean {
  const sameScene = place.sceneId === source.sceneId;
  if (place.audience === "everyone" && source.audience !== "everyone") return true;
  if (sameScene && source.audience === "everyone") return false;

  const readers = place.audience === "everyone" ? get(state.scenes, place.sceneId).cast : place.audience;
  if (readers === "everyone") {
    const { hidden, cast } = get(state.scenes, source.sceneId);
    return hidden || cast !== "everyone";
  }
  // Within one scene only the recipients differ, and the log is a scene that all can see.
  const original = sameScene ? { ...source, sceneId: state.logId } : source;
  return readers.some((id) => {
    const member = find(state.members, find(state.characters, id)?.memberId ?? id);
    return !member || !canSee(state, viewerOf(state, member.id), original);
  });
}
