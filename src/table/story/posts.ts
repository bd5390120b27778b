import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import { holdsVoice } from "../../referee/options/entries.ts";
import { bulkOf, picturesIn, plainText } from "../../referee/text/document.ts";
import { secretTagsIn } from "../../referee/text/secret-tags.ts";
import type { Post } from "../entry.ts";
import { placeAs, placeFor, visibleEntry, visibleNpc } from "../lookup.ts";
import { find } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";
import { checkCitations, isWider, withdrawQuotes } from "./citations.ts";

export const writePost: Handler<"write-post"> = (turn, actor, body) => {
  const { speaker, document, note } = body;
  const place =
    speaker.kind === "character"
      ? placeAs(turn, actor, body, speaker.id)
      : placeFor(turn, actor, body, [actor.member.id]);
  if (refused(place)) return place;
  const voice = checkText(body) ?? checkCitations(turn, actor, { ...place, document }) ?? voiceOf(turn, actor, body);
  if (refused(voice)) return voice;
  return turn.write({
    ...turn.stamp(place),
    kind: "post",
    speaker: voice,
    document,
    note,
    editedAt: null,
    pinned: false,
  }).id;
};

export const editPost: Handler<"edit-post"> = (turn, actor, { entryId, document, note, editedAt }) => {
  const post = visibleEntry(turn, actor, entryId, "post");
  if (refused(post)) return post;
  if (!holdsVoice(actor, post)) return { code: "forbidden" };
  const problem = checkText({ document, note }) ?? checkCitations(turn, actor, { ...post, document }, post.document);
  if (problem) return problem;
  const same = note === post.note && JSON.stringify(document) === JSON.stringify(post.document);
  if (same) return post.id;
  if (editedAt !== undefined && editedAt !== post.editedAt) return { code: "changed-meanwhile" };
  turn.write({ ...post, document, note, editedAt: turn.world.now });
  return post.id;
};

export const deletePost: Handler<"delete-post"> = (turn, actor, { entryId }) => {
  const post = visibleEntry(turn, actor, entryId, "post");
  if (refused(post)) return post;
  if (!actor.gm && !holdsVoice(actor, post)) return { code: "forbidden" };
  turn.delete(post);
  if (post.audience !== "everyone") withdrawQuotes(turn, post.id, () => true);
  return null;
};

export const removeRecipient: Handler<"remove-recipient"> = (turn, actor, { entryId, readerId }) => {
  const post = visibleEntry(turn, actor, entryId, "post");
  if (refused(post)) return post;
  const { audience, speaker } = post;
  const ownId = actor.member.id;
  if (!holdsVoice(actor, post) || readerId === ownId || readerId === speaker.id) return { code: "forbidden" };
  if (audience === "everyone" || !audience.includes(readerId)) return { code: "not-found", field: "readerId" };
  // A player may be named both as a member and by their character.
  const memberId = find(turn.state.characters, readerId)?.memberId ?? readerId;
  const others = audience.filter((id) => id !== readerId && (id !== memberId || id === ownId));
  turn.narrow(post, others);
  withdrawQuotes(turn, post.id, (reply) => isWider(turn.state, reply, { ...post, audience: others }));
  return post.id;
};

export const pinPost: Handler<"pin-post"> = (turn, actor, { entryId, pinned }) => {
  const post = visibleEntry(turn, actor, entryId, "post");
  return refused(post) ? post : turn.write({ ...post, pinned }).id;
};

function checkText({ document, note }: Pick<Post, "document" | "note">): Refusal | null {
  const text = plainText(document);
  const limit = LIMITS.postCharacters;
  if ([...text].length > limit) return { code: "too-long", field: "document", params: { limit } };
  const { nodes, linkCharacters } = bulkOf(document);
  if (nodes > LIMITS.postNodes || linkCharacters > LIMITS.postLinkCharacters)
    return { code: "post-too-heavy", field: "document" };
  if (secretTagsIn(`${text}\n${note}`).length > 0) return { code: "secret-tag", field: "document" };
  return text.trim() === "" && note === "" && picturesIn(document).length === 0
    ? { code: "required", field: "document" }
    : null;
}

function voiceOf(turn: Turn, actor: Viewer, { speaker }: CommandBody<"write-post">): Post["speaker"] | Refusal {
  switch (speaker.kind) {
    case "member":
      return { kind: "member", id: null, name: actor.member.name };
    case "character":
      return { kind: "character", id: speaker.id, name: turn.sheet(speaker.id).name };
    case "narrator":
      return actor.gm ? { kind: "narrator", id: null, name: "" } : { code: "forbidden", field: "speaker" };
    case "npc": {
      const npc = actor.gm
        ? visibleNpc(turn, actor, speaker.id, "speaker")
        : ({ code: "forbidden", field: "speaker" } as const);
      return refused(npc) ? npc : { kind: "npc", id: npc.id, name: npc.name };
    }
  }
}
