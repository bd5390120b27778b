import { type Expression, type ExpressionBuilder, type SelectQueryBuilder, type SqlBool, sql } from "kysely";
import type { EntryView } from "../../contract/game/entries.ts";
import { type Card, canSee, canSeeScene, type Entry, firstStep, viewEntry } from "../../table/index.ts";
import { decodeEntry } from "../db/format.ts";
import type { Db, Tables } from "../db/tables.ts";
import { readsAs, readsColumn, visibleSceneIds } from "./readers.ts";
import type { Look } from "./seats.ts";

type Filter = (entries: ExpressionBuilder<Tables, "entries">) => Expression<SqlBool>;

/** Decodes rows into entries, leaving out the deleted ones. */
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

/** Does not check who may see it: the table, or the caller, must. */
export async function findEntry(db: Db, gameId: string, id: string): Promise<Entry | null> {
  const [entry] = await select(db, gameId, (where) => where("id", "=", id));
  return entry ?? null;
}

/** The same for several. */
export async function findEntries(db: Db, gameId: string, ids: readonly string[]): Promise<Entry[]> {
  return ids.length === 0 ? [] : select(db, gameId, (where) => where("id", "in", ids));
}

export async function findVisible({ db, gameId, state, viewer }: Look, id: string): Promise<Entry | null> {
  const entry = await findEntry(db, gameId, id);
  return entry && canSee(state, viewer, entry) ? entry : null;
}

/** The matching entries that the viewer may see, in order. */
export async function viewEntries({ db, gameId, state, viewer }: Look, filter: Filter): Promise<EntryView[]> {
  const entries = await select(db, gameId, filter);
  return entries.filter((entry) => canSee(state, viewer, entry)).map((entry) => viewEntry(entry, viewer));
}

/** The entries that the viewer may read, in one scene that they can see or in all. */
export function readableEntries(
  { db, gameId, state, viewer }: Look,
  sceneId?: string,
): SelectQueryBuilder<Tables, "entries", object> {
  const entries = db
    .selectFrom("entries")
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom("entry_readers as readers")
          .select("readers.position")
          .whereRef("readers.scene_id", "=", "entries.scene_id")
          .whereRef("readers.position", "=", "entries.position")
          .where("readers.reader_id", "in", readsAs(viewer)),
      ),
    );
  if (sceneId !== undefined) return entries.where("scene_id", "=", sceneId);
  // As an expression, so that the rows are walked in the game's order and not gathered scene by scene to be sorted.
  return entries.where("game_id", "=", gameId).where(sql<string>`scene_id || ''`, "in", visibleSceneIds(state, viewer));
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

/**
 * What the table needs in order to change the past of some cards: every card from the earliest of them on, in order, and
 * from further back if an older one has taken a step since.
 */
export async function cardsSince(db: Db, gameId: string, ids: readonly string[]): Promise<Card[]> {
  if (ids.length === 0) return [];
  const entries = db.selectFrom("entries").where("game_id", "=", gameId);
  const firstOf = async (rows: typeof entries): Promise<number | null> =>
    (await rows.select(({ fn }) => fn.min<number | null>("position").as("first")).executeTakeFirstOrThrow()).first;
  const cardsOf = async (rows: typeof entries): Promise<Card[]> => {
    const cards = rows.select(["format", "body"]).where("last_step", "is not", null).orderBy("position");
    return entriesIn(await cards.execute()).filter((entry) => entry.kind !== "post");
  };

  const root = await firstOf(entries.where("id", "in", ids));
  if (root === null) return [];
  const later = await cardsOf(entries.where("position", ">=", root));
  const step = firstStep(later);
  if (step === Number.POSITIVE_INFINITY) return later;
  // The literal is what lets the index be used.
  const first = await firstOf(entries.where("last_step", ">", sql.lit(0)).where("last_step", ">=", step));
  if (first === null || first >= root) return later;
  return [...(await cardsOf(entries.where("position", ">=", first).where("position", "<", root))), ...later];
}
