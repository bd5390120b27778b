import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { EntryView } from "../../contract/game/entries.ts";
import { canSee, canSeeScene, type Entry, viewEntry } from "../../table/index.ts";
import { decodeEntry } from "../db/format.ts";
import type { Db, Tables } from "../db/tables.ts";
import type { Look } from "../games/games.ts";
import { readsColumn } from "./readers.ts";

type Filter = (entries: ExpressionBuilder<Tables, "entries">) => Expression<SqlBool>;

/** Without those that were deleted. */
export function entriesIn(rows: readonly Pick<Tables["entries"], "format" | "body">[]): Entry[] {
  return rows.flatMap(({ format, body }) => (body === null ? [] : [decodeEntry(format, body)]));
}

async function select(db: Db, gameId: string, filter: Filter): Promise<Entry[]> {
  const rows = await db
    .selectFrom("entries")
    .select(["format", "body"])
    .where("game_id", "=", gameId)
    .where(filter)
    .orderBy("position")
    .execute();
  return entriesIn(rows);
}

/** Whoever may see it: this is for the table, which checks. */
export async function findRecord(db: Db, gameId: string, id: string): Promise<Entry | null> {
  const [entry] = await select(db, gameId, (where) => where("id", "=", id));
  return entry ?? null;
}

export async function findVisible({ db, gameId, state, viewer }: Look, id: string): Promise<Entry | null> {
  const entry = await findRecord(db, gameId, id);
  return entry && canSee(state, viewer, entry) ? entry : null;
}

/** The matching entries that the viewer may see, in order. */
export async function viewEntries({ db, gameId, state, viewer }: Look, filter: Filter): Promise<EntryView[]> {
  const entries = await select(db, gameId, filter);
  return entries.filter((entry) => canSee(state, viewer, entry)).map((entry) => viewEntry(entry, viewer));
}

/** Where a cursor points, even if its post was deleted; null if the viewer could not have had it from this scene. */
export async function positionOf({ db, state, viewer }: Look, sceneId: string, id: string): Promise<number | null> {
  if (!canSeeScene(state, viewer, sceneId)) return null;
  const row = await db
    .selectFrom("entries")
    .select(["position", "audience"])
    .where("id", "=", id)
    .where("scene_id", "=", sceneId)
    .executeTakeFirst();
  return row && readsColumn(viewer, row.audience) ? row.position : null;
}
