import { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import { Id, Moment } from "../../contract/common/primitives.ts";
import { pacer } from "../common/time.ts";
import { FORMAT } from "../db/format.ts";
import { inserter } from "../db/prepared.ts";
import type { Db } from "../db/tables.ts";

// A post that was moved in from elsewhere has a NEGATIVE position. So it comes before all that was played in its scene,
// and lies behind every read mark and visit, also of members yet to come. These positions are far apart, and one changes
// when another post needs its place (`moveEntry`). Whatever walks a game's entries must ask for the next rows, from
// `BEFORE_ALL` on, and not count through the numbers.

/** Before any position, and within a 32-bit column's range. */
export const BEFORE_ALL = -(2 ** 31);

/** What is kept of an imported post, even once it is deleted, so that another import knows it and its place. */
export const Origin = z.object({
  sceneId: Id,
  position: z.int().gt(BEFORE_ALL).lt(0),
  /** What the files know its scene, and the post within it, by. */
  sceneKey: Id,
  key: Id,
  at: Moment,
  author: z.string().max(LIMITS.line),
  /** The character or NPC that the GM said its author was; null for the narrator. */
  voiceId: Id.nullable(),
});
export type Origin = z.infer<typeof Origin>;

export interface Imported extends Origin {
  readonly id: string;
}

const insert = inserter("imported_posts");

/** For an entry that is stored. */
export async function noteOrigin(tx: Db, id: string, { sceneKey, key, at, author, voiceId }: Origin): Promise<void> {
  await insert(tx, { entry_id: id, scene_key: sceneKey, key, at, author, voice_id: voiceId });
}

/** For one that was deleted before its game came here. */
export async function noteDeleted(tx: Db, gameId: string, id: string, origin: Origin): Promise<void> {
  const place = { game_id: gameId, scene_id: origin.sceneId, position: origin.position };
  await tx
    .insertInto("entries")
    .values({ id, ...place, audience: "[]", pinned: 0, format: FORMAT, body: null, last_step: null })
    .execute();
  await noteOrigin(tx, id, origin);
}

function imported(db: Db, gameId: string) {
  return db
    .selectFrom("entries")
    .innerJoin("imported_posts", "entry_id", "id")
    .select(["id", "scene_id as sceneId", "position", "scene_key as sceneKey", "key", "at", "author"])
    .select("voice_id as voiceId")
    .where("game_id", "=", gameId)
    .where("position", "<", 0);
}

/** By entry, for those between two positions. */
export async function originsBetween(db: Db, gameId: string, from: number, to: number): Promise<Map<string, Origin>> {
  const rows = await imported(db, gameId).where("position", ">=", from).where("position", "<=", to).execute();
  return new Map(rows.map(({ id, ...origin }) => [id, origin]));
}

const ROWS_AT_ONCE = 1_000;

/** All of a game's, in order. */
export async function importedIn(db: Db, gameId: string): Promise<Imported[]> {
  const all: Imported[] = [];
  const pace = pacer();
  for (;;) {
    const after = imported(db, gameId).where("position", ">", all.at(-1)?.position ?? BEFORE_ALL);
    const rows = await after.orderBy("position").limit(ROWS_AT_ONCE).execute();
    all.push(...rows);
    if (rows.length < ROWS_AT_ONCE) return all;
    await pace();
  }
}
