import type { SelectQueryBuilder } from "kysely";
import type { Unread } from "../../contract/api.ts";
import { LIMITS } from "../../contract/limits.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { Tables } from "../db/tables.ts";
import type { Look } from "../games/games.ts";
import { positionOf } from "./entries.ts";
import { NO_AUTHOR, readsAs } from "./readers.ts";

/** Naming the other authors, not excluding the viewer, lets the index skip any number of the viewer's own entries. */
function unreadIn(look: Look, sceneId: string): SelectQueryBuilder<Tables, "entry_readers", { position: number }> {
  const { db, gameId, viewer } = look;
  const me = viewer.member.id;
  const others = db
    .selectFrom("members")
    .select("id")
    .where("game_id", "=", gameId)
    .where("id", "<>", me)
    .unionAll(db.selectNoFrom(({ val }) => val(NO_AUTHOR).as("id")));
  const mark = db
    .selectFrom("read_marks")
    .select("position")
    .where("member_id", "=", me)
    .where("scene_id", "=", sceneId);
  return db
    .selectFrom("entry_readers")
    .select("position")
    .where("scene_id", "=", sceneId)
    .where("reader_id", "in", readsAs(viewer))
    .where("author_id", "in", others)
    .where("position", ">", ({ fn, lit }) => fn.coalesce(mark, lit(0)));
}

export async function countUnread(look: Look, sceneId: string): Promise<number> {
  return (await unreadIn(look, sceneId).distinct().limit(LIMITS.unread).execute()).length;
}

export async function firstUnread(look: Look, sceneId: string): Promise<{ id: string; position: number } | undefined> {
  return look.db
    .selectFrom("entries")
    .select(["id", "position"])
    .where("scene_id", "=", sceneId)
    .where("position", "=", unreadIn(look, sceneId).orderBy("position").limit(1))
    .executeTakeFirst();
}

export async function markRead(look: Look, sceneId: string, entryId: string): Promise<Unread | Refusal> {
  const position = await positionOf(look, sceneId, entryId);
  if (position === null) return { code: "not-found" };
  await look.db
    .insertInto("read_marks")
    .values({ member_id: look.viewer.member.id, scene_id: sceneId, position })
    .onConflict((conflict) =>
      conflict.columns(["member_id", "scene_id"]).doUpdateSet({ position }).where("read_marks.position", "<", position),
    )
    .execute();
  return { unread: await countUnread(look, sceneId) };
}
