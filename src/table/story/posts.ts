import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { Block, Document, Speaker } from "../../contract/story/document.ts";
import { holdsVoice } from "../../referee/options/entries.ts";
import { bulkOf, picturesIn, plainText, quotedIn } from "../../referee/text/document.ts";
import { relinked } from "../../referee/text/page-links.ts";
import { checkTags } from "../../referee/text/typed-tags.ts";
import { find, get } from "../model/by-id.ts";
import type { Entry, Place, Post } from "../model/cards.ts";
import type { Cited } from "../model/cited.ts";
import { companionIn } from "../model/combatants.ts";
import { close, decisionsOn } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { relieveGm } from "../model/left-to-gm.ts";
import { checkCharacters, placeAs, placeFor, visibleEntry, visibleNpc } from "../model/lookup.ts";
import type { Companion, GameState } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { canSee, type Viewer, viewerOf } from "../model/viewer.ts";
import { awaitReplies } from "../turns/replies.ts";

type Written = CommandBody<"write-post">;

/** What is known of the posts that one quotes, and the pictures that its author may show. */
interface Sources extends Pick<Cited, "pictureIds"> {
  readonly entries: readonly (Place & Pick<Entry, "id" | "kind">)[];
}

export const writePost: Handler<"write-post"> = (tx, actor, body) => publishPost(tx, actor, body, tx.cited);

/** Where a post would go and in whose voice, if the actor may write it. */
export function checkPost(
  tx: Transaction,
  actor: Viewer,
  body: Written,
  cited: Sources,
): { readonly place: Place; readonly voice: Post["speaker"] } | Refusal {
  const { speaker, document } = body;
  const characterId = speaker.kind === "character" ? speaker.id : companionVoice(tx, actor, speaker)?.companionOf;
  const place = characterId ? placeAs(tx, actor, body, characterId) : placeFor(tx, actor, body, [actor.member.id]);
  if (refused(place)) return place;
  const voice =
    checkText(body) ??
    checkCitations({ state: tx.state, cited }, actor, { ...place, document }) ??
    voiceOf(tx, actor, body);
  if (refused(voice)) return voice;
  const { waitFor = [] } = body;
  const stranger = waitFor === "everyone" ? null : checkCharacters(tx, actor, waitFor, "waitFor");
  return stranger ?? { place, voice };
}

/** Its author need not be whoever sent the command: another's reply can publish a post that was written ahead. */
export function publishPost(tx: Transaction, author: Viewer, body: Written, cited: Sources): string | Refusal {
  const checked = checkPost(tx, author, body, cited);
  if (refused(checked)) return checked;
  const { document, note, waitFor = [] } = body;
  const post = tx.write<Post>({
    ...tx.stamp(checked.place),
    authorId: author.member.id,
    kind: "post",
    speaker: checked.voice,
    document,
    note,
    editedAt: null,
    pinned: false,
  });
  awaitReplies(tx, post, waitFor);
  return post.id;
}

export const editPost: Handler<"edit-post"> = (tx, actor, { entryId, document, note, editedAt }) => {
  const post = visibleEntry(tx, actor, entryId, "post");
  if (refused(post)) return post;
  if (!holdsVoice(actor, post)) return { code: "forbidden" };
  const problem = checkText({ document, note }) ?? checkCitations(tx, actor, { ...post, document }, post.document);
  if (problem) return problem;
  const edited = relinked(document, post.document, actor.knowsPage);
  if (note === post.note && edited === post.document) return post.id;
  if (editedAt !== undefined && editedAt !== post.editedAt) return { code: "changed-meanwhile" };
  tx.write({ ...post, document: edited, note, editedAt: tx.world.now });
  return post.id;
};

export const deletePost: Handler<"delete-post"> = (tx, actor, { entryId }) => {
  const post = visibleEntry(tx, actor, entryId, "post");
  if (refused(post)) return post;
  if (!actor.gm && !holdsVoice(actor, post)) return { code: "forbidden" };
  withdrawPost(tx, post);
  return null;
};

export function withdrawPost(tx: Transaction, post: Post): void {
  tx.delete(post);
  relieveGm(tx, (_, postId) => postId === post.id);
  close(tx, ...decisionsOn(tx.state, post.id));
  if (post.audience !== "everyone") withdrawQuotes(tx, post.id, () => true);
}

export const removeRecipient: Handler<"remove-recipient"> = (tx, actor, { entryId, readerId }) => {
  const post = visibleEntry(tx, actor, entryId, "post");
  if (refused(post)) return post;
  const { audience, speaker } = post;
  const ownId = actor.member.id;
  if (!holdsVoice(actor, post) || readerId === ownId || readerId === (speaker.companionOf ?? speaker.id))
    return { code: "forbidden" };
  if (audience === "everyone" || !audience.includes(readerId)) return { code: "not-found", field: "readerId" };
  // A player may be named both as a member and by their character.
  const memberId = find(tx.state.characters, readerId)?.memberId ?? readerId;
  const others = audience.filter((id) => id !== readerId && (id !== memberId || id === ownId));
  tx.narrow(post, { ...post, audience: others });
  withdrawQuotes(tx, post.id, (reply) => isWider(tx.state, reply, { ...post, audience: others }));
  return post.id;
};

export const pinPost: Handler<"pin-post"> = (tx, actor, { entryId, pinned }) => {
  const post = visibleEntry(tx, actor, entryId, "post");
  return refused(post) ? post : tx.write({ ...post, pinned }).id;
};

function checkText({ document, note }: Pick<Post, "document" | "note">): Refusal | null {
  const blank = note === "" && picturesIn(document).length === 0 && plainText(document).trim() === "";
  return checkWords({ document, note }) ?? (blank ? { code: "required", field: "document" } : null);
}

/** What holds for any text, a blank one too. */
export function checkWords({ document, note }: Pick<Post, "document" | "note">): Refusal | null {
  const text = plainText(document);
  const limit = LIMITS.postCharacters;
  if ([...text].length > limit) return { code: "too-long", field: "document", params: { limit } };
  const { nodes, linkCharacters } = bulkOf(document);
  if (nodes > LIMITS.postNodes || linkCharacters > LIMITS.postLinkCharacters)
    return { code: "post-too-heavy", field: "document" };
  return checkTags(`${text}\n${note}`, "document");
}

/** fight.companion: its player speaks as it wherever their character could. */
function companionVoice(tx: Transaction, actor: Viewer, speaker: Speaker): Companion | undefined {
  const companion = speaker.kind === "npc" ? companionIn(tx.state, speaker.id) : undefined;
  return companion && actor.owns(companion.companionOf) ? companion : undefined;
}

export function voiceOf(
  tx: Transaction,
  actor: Viewer,
  { speaker }: { readonly speaker: Speaker },
): Post["speaker"] | Refusal {
  switch (speaker.kind) {
    case "member":
      return { kind: "member", id: null, name: actor.member.name };
    case "character":
      return { kind: "character", id: speaker.id, name: tx.sheet(speaker.id).name };
    case "narrator":
      return actor.gm ? { kind: "narrator", id: null, name: "" } : { code: "forbidden", field: "speaker" };
    case "npc": {
      const own = companionVoice(tx, actor, speaker);
      if (own) return { kind: "npc", id: own.id, name: own.name, companionOf: own.companionOf };
      const npc = actor.gm
        ? visibleNpc(tx, actor, speaker.id, "speaker")
        : ({ code: "forbidden", field: "speaker" } as const);
      return refused(npc) ? npc : { kind: "npc", id: npc.id, name: npc.name };
    }
  }
}

type Narrated = "take-task" | "attempt-task" | "propose-task" | "attack";

/** Posts the words that came with an action just before its card, and to the same readers: both, or neither. */
export function narrated<Name extends Narrated>(handler: Handler<Name>): Handler<Name> {
  return (tx, actor, body) => {
    const { narration, characterId } = body;
    const tagged = checkTags(narration, "narration");
    if (tagged) return tagged;
    const answer = handler(tx, actor, body);
    if (narration === "" || refused(answer)) return answer;

    const card = answer === null ? undefined : tx.entry(answer);
    if (!card) throw new Error("An action left no card to narrate");
    tx.writeFirst({
      kind: "post",
      ...tx.stamp(card),
      speaker: { kind: "character", id: characterId, name: tx.sheet(characterId).name },
      document: { type: "doc", content: paragraphsOf(narration) },
      note: "",
      editedAt: null,
      pinned: false,
    });
    return answer;
  };
}

export function paragraphsOf(text: string): Block[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  return lines.map((line) => ({ type: "paragraph", content: [{ type: "text", text: line }] }));
}

const field = "document";
const GAP = { type: "text", text: "[…]" } as const;

const TOO_MANY = { code: "too-many", field, params: { limit: LIMITS.citations } } as const;

export function checkPictures({ pictureIds }: Pick<Cited, "pictureIds">, document: Document): Refusal | null {
  const pictures = picturesIn(document);
  if (pictures.length > LIMITS.citations) return TOO_MANY;
  return pictures.every((id) => pictureIds.includes(id)) ? null : { code: "picture-gone", field };
}

/** Checks the quotes and pictures of a post. Those that it had `before` an edit may stay even if their source is gone. */
function checkCitations(
  { state, cited }: { readonly state: GameState; readonly cited: Sources },
  actor: Viewer,
  post: Place & { readonly document: Document },
  before?: Document,
): Refusal | null {
  const quotes = quotedIn(post.document);
  if (quotes.length > LIMITS.citations) return TOO_MANY;
  const problem = checkPictures(cited, post.document);
  if (problem) return problem;

  const kept = before ? quotedIn(before) : [];
  for (const id of quotes.filter((quote) => !kept.includes(quote))) {
    const source = cited.entries.find((entry) => entry.id === id);
    if (source?.kind !== "post" || !canSee(state, actor, source)) return { code: "quote-gone", field };
    if (isWider(state, post, source)) return { code: "quote-wider", field };
  }
  return null;
}

/** Removes a withdrawn whisper's quote from the replies that would `stillShow` it. They keep their own words. */
export function withdrawQuotes(tx: Transaction, postId: string, stillShow: (reply: Place) => boolean): void {
  for (const stored of tx.cited.quoting ?? []) {
    // It may quote several posts that one command takes back.
    const reply = tx.written(stored.id) ?? stored;
    if (reply.kind === "post" && reply.id !== postId && quotedIn(reply.document).includes(postId) && stillShow(reply))
      tx.write({ ...reply, document: withoutQuote(reply.document, postId) });
  }
  for (const post of tx.state.postsAhead ?? []) {
    if (!quotedIn(post.document).includes(postId) || !stillShow(post)) continue;
    tx.emit({ type: "post-ahead-saved", post: { ...post, document: withoutQuote(post.document, postId) } });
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
