import { type IsolationLevel, sql } from "kysely";
import { isShared } from "./postgres.ts";
import { prepared, preparedWrite } from "./prepared.ts";
import type { Db } from "./tables.ts";

// SQLite runs one writing transaction at a time. PostgreSQL runs many, so one that reads and then writes on the strength
// of it first takes one of these locks. On SQLite they cost nothing.

type Work<Value> = (tx: Db) => Promise<Value>;

/** A serialization failure and a deadlock: PostgreSQL has undone one transaction so that another could go on. */
const RETRYABLE = new Set<unknown>(["40001", "40P01"]);
const TRIES = 5;

/** The work is run again after a deadlock or a serialization failure, so it must change nothing outside the database. */
export function transact<Value>(db: Db, work: Work<Value>): Promise<Value> {
  return isShared(db) ? withRetries(db, "read committed", work) : db.transaction().execute(work);
}

/** The work sees the database as of one moment, although other processes write meanwhile. */
export function readConsistently<Value>(db: Db, work: Work<Value>): Promise<Value> {
  return isShared(db) ? withRetries(db, "repeatable read", work) : work(db);
}

/** One at a time on the whole site: for the brief and rare transactions that belong to no game. */
export function exclusively<Value>(db: Db, work: Work<Value>): Promise<Value> {
  return transact(db, async (tx) => {
    await lockName(tx, "site");
    return work(tx);
  });
}

const lockRow = preparedWrite((tx, { gameId }: { gameId: string }) =>
  tx.selectFrom("games").select("id").where("id", "=", gameId).forNoKeyUpdate(),
);

/** Held from before the next statement until the transaction ends. It lets rows that refer to the game be added meanwhile. */
export async function lockGame(tx: Db, gameId: string): Promise<void> {
  if (isShared(tx)) await lockRow(tx, { gameId });
}

const lockHash = prepared((tx, { name }: { name: string }) =>
  tx.selectNoFrom(sql`pg_advisory_xact_lock(hashtextextended(${name}, 0))`.as("locked")),
);

/** A lock by name, for what has no row to lock. It too is held until the transaction ends. */
export async function lockName(tx: Db, name: string): Promise<void> {
  if (isShared(tx)) await lockHash(tx, { name });
}

async function withRetries<Value>(db: Db, level: IsolationLevel, work: Work<Value>): Promise<Value> {
  for (let tries = 1; ; tries += 1) {
    try {
      return await db.transaction().setIsolationLevel(level).execute(work);
    } catch (error) {
      if (tries === TRIES || !RETRYABLE.has((error as { code?: unknown }).code)) throw error;
    }
  }
}
