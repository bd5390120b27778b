import type { Kysely } from "kysely";
import { newId } from "../../src/server/common/random.ts";
import type { Db, Tables } from "../../src/server/db/tables.ts";
import type { Table } from "./action.ts";

type Row = Record<string, unknown>;

/** What `newId` makes. */
const ID = /(?<![\w-])[\w-]{16}(?![\w-])/g;

/**
 * Copies a game's rows under new ids, for the same accounts: all of its state and codex, and its latest entries. Playing it
 * again, or importing it, would take longer than the whole benchmark may.
 */
export async function copyGame(db: Db, table: Table, entries: number): Promise<Table> {
  const { gameId } = table;
  const untyped = db as unknown as Kysely<Record<string, Row>>;
  const rowsOf = (name: keyof Tables, column: string, values: readonly unknown[]): Promise<Row[]> =>
    untyped.selectFrom(name).selectAll().where(column, "in", values).execute();
  const own = (name: keyof Tables): Promise<Row[]> => rowsOf(name, "game_id", [gameId]);
  const since = (name: keyof Tables, column: string, last: number): Promise<Row[]> =>
    untyped.selectFrom(name).selectAll().where("game_id", "=", gameId).where(column, ">", last).execute();

  const game = await db.selectFrom("games").selectAll().where("id", "=", gameId).executeTakeFirstOrThrow();
  const [members, snapshots] = [await own("members"), await own("snapshots")];
  const cut = game.last_position - entries;
  const latest = await since("entries", "position", cut);
  const readers = await rowsOf("entry_readers", "scene_id", [table.sceneId]);
  const memberIds = members.map(({ id }) => id);
  const rows: Partial<Record<keyof Tables, readonly Row[]>> = {
    games: [game],
    members,
    snapshots,
    game_log: await since("game_log", "version", Math.max(...snapshots.map(({ version }) => Number(version))) - 1),
    entries: latest.map((entry) => ({ ...entry, unfiled: 1 })),
    entry_readers: readers.filter(({ position }) => Number(position) > cut),
    visits: await rowsOf("visits", "member_id", memberIds),
    page_parts: await own("page_parts"),
    page_links: await own("page_links"),
  };

  // Other ids, such as those of NPCs, mean something only within their game.
  const shared = [gameId, ...memberIds, ...latest.flatMap(({ id, scene_id }) => [id, scene_id])];
  const ids = new Map(shared.map((id) => [id, newId()]));
  const renamed = (text: string): string => text.replace(ID, (id) => ids.get(id) ?? id);
  for (const [name, all] of Object.entries(rows))
    if (all.length > 0)
      await untyped
        .insertInto(name)
        .values(JSON.parse(JSON.stringify(all), (_, value) => (typeof value === "string" ? renamed(value) : value)))
        .execute();
  return { ...table, gameId: renamed(gameId), sceneId: renamed(table.sceneId) };
}
