import { sql } from "kysely";
import type { Excerpt, Latest } from "../../contract/site/away.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import { ownWords } from "../../referee/text/document.ts";
import { canSeeScene } from "../../table/index.ts";
import { listed, prepared } from "../db/prepared.ts";
import { readableEntries, viewEntries } from "../store/entries.ts";
import { readsAs } from "../store/readers.ts";
import type { Look } from "../store/seats.ts";
import { firstUnread } from "./unread.ts";

const EXCERPT = 200;

const lastPostIn = prepared((db, { sceneIds, keys }: { sceneIds: string; keys: string }) => {
  const query = sql<Found>`
    select id from entries where id in (
      select (
        select id from entries as posts
        where scene_id = scenes.value and last_step is null and exists (
          select 1 from entry_readers
          where scene_id = posts.scene_id and position = posts.position and reader_id in (select value from ${listed(db, keys)}))
        order by position desc limit 1)
      from ${listed(db, sceneIds)} as scenes)
    order by position desc limit 1`;
  return { compile: () => query.compile(db) };
});

/** Of the posts that the viewer may read in open scenes. Talk counts only while the story has none. */
export async function latestPost(look: Look): Promise<Excerpt | null> {
  const { state, viewer } = look;
  const scenes = Object.values(state.scenes).filter((scene) => isOpen(scene) && canSeeScene(state, viewer, scene.id));
  const keys = JSON.stringify(readsAs(viewer));
  for (const talk of [false, true]) {
    const ids = scenes.filter(({ kind }) => (kind === "talk") === talk).map(({ id }) => id);
    const [latest] = await lastPostIn(look.db, { sceneIds: JSON.stringify(ids), keys });
    if (latest) return excerptOf(look, latest);
  }
  return null;
}

export async function latestOf(look: Look): Promise<Latest> {
  const post = await latestPost(look);
  const from = post && (await firstUnread(look, post.sceneId));
  const unread = post && from && (await firstPostFrom(look, post.sceneId, from.position));
  return { post, unread: unread ? await excerptOf(look, unread) : null };
}

interface Found {
  readonly id: string;
}

function firstPostFrom(look: Look, sceneId: string, from: number): Promise<Found | undefined> {
  return readableEntries(look, sceneId)
    .select("id")
    .where("position", ">=", from)
    .where("last_step", "is", null)
    .orderBy("position")
    .limit(1)
    .executeTakeFirst();
}

async function excerptOf(look: Look, found: Found): Promise<Excerpt | null> {
  const [entry] = await viewEntries(look, (where) => where("id", "=", found.id));
  if (entry?.kind !== "post") return null;
  const { id, sceneId, at, speaker, document } = entry;
  const words = ownWords(document);
  // By code points, so that no emoji is cut in two.
  const start = [...words.slice(0, 2 * EXCERPT)].slice(0, EXCERPT).join("");
  return { id, sceneId, at, speaker: speaker.name, text: start === words ? words : `${start.trimEnd()}…` };
}
