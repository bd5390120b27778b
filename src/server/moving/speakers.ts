import type { Speakers } from "../../contract/site/moving.ts";
import { findEntry } from "../store/entries.ts";
import type { Look } from "../store/seats.ts";

/** The NPCs unknown to the players that speak a post for everyone in one of these scenes, if its cast is everyone. */
export async function unknownSpeakers({ db, gameId, state }: Look, sceneIds: readonly string[]): Promise<Speakers> {
  const unknown = Object.values(state.npcs).filter(({ known }) => !known);
  const open = Object.values(state.scenes).filter(({ id, cast }) => cast === "everyone" && sceneIds.includes(id));
  if (unknown.length === 0 || open.length === 0) return { speakers: [] };
  const posts = await db
    .selectFrom("page_posts")
    .innerJoin("entries", "entries.id", "page_posts.entry_id")
    .select(["entry_id", "page_id"])
    .where("page_posts.game_id", "=", gameId)
    .where("page_id", "in", idsOf(unknown))
    .where("scene_id", "in", idsOf(open))
    .where("audience", "=", JSON.stringify("everyone"))
    .execute();

  // The index also holds posts that only link to an NPC, so each NPC's are read until it is found speaking one.
  const speaking = new Set<string>();
  for (const { entry_id: entryId, page_id: npcId } of posts) {
    if (speaking.has(npcId)) continue;
    const post = await findEntry(db, gameId, entryId);
    if (post?.kind === "post" && post.speaker.id === npcId) speaking.add(npcId);
  }
  return { speakers: unknown.filter(({ id }) => speaking.has(id)).map(({ id, name }) => ({ id, name })) };
}

function idsOf(things: readonly { readonly id: string }[]): string[] {
  return things.map(({ id }) => id);
}
