import { type Entry, evolveInBulk, type GameState, type Result, type TableEvent } from "../../table/index.ts";
import { type Clock, MINUTE } from "../common/time.ts";
import { decode } from "../db/format.ts";
import { notify } from "../db/notices.ts";
import { isShared } from "../db/postgres.ts";
import { inserter, prepared } from "../db/prepared.ts";
import { logEraser } from "../db/sqlite.ts";
import type { Db } from "../db/tables.ts";
import { type Change, load, type Versioned } from "./log.ts";

// A live update needs a change's entries as they were then, which the log does not keep. On PostgreSQL they wait in
// `relays` for a while, so that every process tells its readers exactly what the writing one told its own.

const KEPT_FOR = 5 * MINUTE;

/** Those in this process who follow games as they change. */
export interface Watchers {
  /** The version that they have been told of, if the game has any. */
  versionOf(gameId: string): number | undefined;
  /** Await it within the game's queue: it lets other work in between one member and the next. */
  publish(gameId: string, version: number, before: GameState, change: Change): Promise<void>;
  /** They have missed a change, and must start again from the whole game. */
  dismiss(gameId: string): void;
}

interface Relayed extends Omit<Change, "result"> {
  readonly result: Omit<Result, "state" | "events">;
}

const insertRelay = inserter("relays");

/** In the transaction that appends the change. */
export async function relay(tx: Db, gameId: string, version: number, change: Change, now: number): Promise<void> {
  const { id, added, changed, deleted, narrowed = [], earlier = [], backfilled = [] } = change.result;
  // A deleted post's text must not linger in earlier relays. A stream that had yet to get one of those reconnects.
  for (const entry of deleted)
    await tx.deleteFrom("relays").where("game_id", "=", gameId).where("change", "like", `%"${entry.id}"%`).execute();
  const result = {
    id,
    added,
    changed,
    earlier,
    backfilled,
    deleted: deleted.map(withoutText),
    narrowed: narrowed.map(withoutText),
  };
  const relayed = JSON.stringify({ ...change, result } satisfies Relayed);
  await insertRelay(tx, { game_id: gameId, version, at: now, change: relayed });
  await notify(tx, { gameId, version });
}

function withoutText(entry: Entry): Entry {
  return entry.kind === "post" ? { ...entry, document: { type: "doc", content: [] }, note: "" } : entry;
}

const relayedSince = prepared((db, { gameId, told }: { gameId: string; told: number }) =>
  db
    .selectFrom("game_log as log")
    .leftJoin("relays", (join) =>
      join.onRef("relays.game_id", "=", "log.game_id").onRef("relays.version", "=", "log.version"),
    )
    .select(["log.version", "log.format", "events", "change"])
    .where("log.game_id", "=", gameId)
    .where("log.version", ">", told)
    .orderBy("log.version"),
);

/** As `load`, and tells the watchers of each change on the way that they have not heard of. */
export async function follow(
  db: Db,
  gameId: string,
  known: Versioned | undefined,
  watchers: Watchers,
): Promise<Versioned> {
  const told = watchers.versionOf(gameId);
  if (told === undefined) return load(db, gameId, known);
  let game = known?.version === told ? known : await load(db, gameId, undefined, told);

  for (const row of await relayedSince(db, { gameId, told })) {
    const events = decode<TableEvent[]>(row.format, row.events);
    const before = game.state;
    game = { version: row.version, state: events.reduce(evolveInBulk(), before) };
    if (row.change === null) {
      watchers.dismiss(gameId);
      continue;
    }
    const change = decode<Relayed>(row.format, row.change);
    await watchers.publish(gameId, row.version, before, {
      ...change,
      result: { ...change.result, events, state: game.state },
    });
  }
  return game;
}

/** Returns the chore that erases the copies of recent changes: old relays on PostgreSQL, the write-ahead log on SQLite. */
export function leftoverEraser(db: Db, clock: Clock): () => Promise<unknown> {
  const old = () => db.deleteFrom("relays").where("at", "<", clock() - KEPT_FOR);
  return isShared(db) ? () => old().execute() : logEraser(db);
}
