import type { Refusal } from "../../contract/common/refusals.ts";
import type { Block, Speaker } from "../../contract/story/document.ts";
import { holdsVoice } from "../../referee/options/entries.ts";
import { same } from "../../referee/text/same.ts";
import type { Place, Post } from "../model/cards.ts";
import type { Handler } from "../model/feature.ts";
import { checkCharacters, visibleEntry } from "../model/lookup.ts";
import { type GameState, placeNow } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { isWider, voiceOf } from "./posts.ts";

/** Only its author may, and not whoever has inherited its voice: a member's own voice is told by who wrote the post. */
export const changeSpeaker: Handler<"change-speaker"> = (tx, actor, body) => {
  const post = visibleEntry(tx, actor, body.entryId, "post");
  if (refused(post)) return post;
  if (!holdsVoice(actor, post)) return { code: "forbidden" };
  if (post.imported) return revoice(tx, actor, post, body.speaker);
  if (post.authorId !== actor.member.id) return { code: "forbidden" };
  if (body.speaker.kind === "character" && !actor.owns(body.speaker.id)) return { code: "forbidden", field: "speaker" };
  const speaker = voiceOf(tx, actor, body);
  if (refused(speaker)) return speaker;
  if (same(speaker, post.speaker)) return post.id;
  const characterId = characterBehind(speaker);
  const away = characterId && checkCharacters(tx, actor, [characterId], "speaker", post.sceneId);
  if (away) return away;

  const readers = readersWith(tx.state, actor, post, characterId);
  const changed = tx.write<Post>({ ...post, ...readers, speaker, by: null, editedAt: tx.world.now });
  renameQuotes(tx, changed);
  return post.id;
};

/** It corrects who an import took the author for, so it is no edit, and the post keeps its readers. */
function revoice(tx: Transaction, actor: Viewer, post: Post, voice: Speaker): string | Refusal {
  const speaker = importedVoice(tx, actor, voice, "speaker");
  if (refused(speaker)) return speaker;
  if (!same(speaker, post.speaker)) renameQuotes(tx, tx.write<Post>({ ...post, speaker }));
  return post.id;
}

/** Any character or NPC, or the narrator. A member's own voice is told by a post's author, and it has none. */
export function importedVoice(tx: Transaction, gm: Viewer, speaker: Speaker, field: string): Post["speaker"] | Refusal {
  if (speaker.kind === "member") return { code: "forbidden", field };
  const stranger = speaker.kind === "character" && checkCharacters(tx, gm, [speaker.id], field);
  const voice = stranger || voiceOf(tx, gm, { speaker });
  return refused(voice) ? { ...voice, field } : voice;
}

function characterBehind({ kind, id, companionOf }: Post["speaker"]): string | null {
  return kind === "character" ? id : (companionOf ?? null);
}

/**
 * The same people read a whisper, but its author now does so by the new voice, and it follows that one in a hand-over.
 * The others keep the hand-overs of its day, or an heir who got no old whispers would get this one.
 */
function readersWith(
  state: GameState,
  { gm, member, readerIds }: Viewer,
  { sceneId, audience, handOvers, speaker }: Place & Pick<Post, "speaker">,
  characterId: string | null,
): Partial<Pick<Post, "audience"> & Pick<Place, "handOvers">> {
  if (audience === "everyone") return {};
  const oldId = characterBehind(speaker) ?? member.id;
  const others = audience.filter((id) => id !== oldId || !readerIds.includes(id));
  const own = characterId !== null ? [characterId] : gm ? [] : [member.id];
  const fresh = placeNow(state, { sceneId, audience: own }).handOvers;
  return { audience: [...new Set([...own, ...others])], ...(fresh && { handOvers: { ...handOvers, ...fresh } }) };
}

/** A quote keeps the old name where someone might read it who can no longer read its source. */
function renameQuotes(tx: Transaction, post: Post): void {
  const rename = (block: Block): Block =>
    block.type === "blockquote" && block.attrs.entryId === post.id
      ? { ...block, attrs: { ...block.attrs, speaker: post.speaker.name } }
      : block;
  for (const reply of tx.cited.quoting ?? []) {
    if (reply.kind !== "post" || reply.id === post.id || isWider(tx.state, reply, post)) continue;
    const document = { ...reply.document, content: reply.document.content.map(rename) };
    if (!same(document, reply.document)) tx.write({ ...reply, document });
  }
}
