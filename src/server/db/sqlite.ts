import type { Statement } from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  sql,
} from "kysely";
import { LruMap } from "toad-cache";
import { openSqlite, type SqliteFile } from "./addon.ts";
import type { Db } from "./tables.ts";

const KEPT_STATEMENTS = 300;
/** How long a statement waits for another process, in ms. */
const PATIENCE = 5_000;
const BUSY_CALLS = 10;

/** Takes the write lock at once. A transaction that read first would fail, not wait, if another process wrote meanwhile. */
class LockingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** SQLite can roll back a change of schema, so a crash leaves no half migration. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Kysely would have SQLite parse and plan each statement anew. */
function keepingStatements(database: SqliteFile): SqliteDatabase {
  const statements = new LruMap<Statement>(KEPT_STATEMENTS);
  return {
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
    prepare(sql) {
      const kept = statements.get(sql);
      if (kept) return kept;
      const statement = database.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

export function sqliteDialect(file: string): Dialect {
  const database = openSqlite(file, { timeout: PATIENCE });
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  // In kB, a quarter of the default. The system caches the file too.
  database.pragma("cache_size = -4000");
  // What a statement keeps in order to undo itself, or to sort, would otherwise go through a file.
  database.pragma("temp_store = MEMORY");
  // In pages, eight times the default. One that many commits change is then copied into the database once for them all.
  database.pragma("wal_autocheckpoint = 8000");
  // A deleted post's text does not linger in the file.
  database.pragma("secure_delete = ON");

  const standard = new SqliteDialect({ database });
  return {
    createDriver: () => new LockingDriver({ database: keepingStatements(database) }),
    createAdapter: () => new AtomicMigrationsAdapter(),
    createQueryCompiler: () => standard.createQueryCompiler(),
    createIntrospector: (db) => standard.createIntrospector(db),
  };
}

/**
 * Returns the chore that empties the write-ahead log, whose old pages hold whatever has been deleted since. A log that
 * has to grow again slows the next writes, so while they keep coming it lets a few calls pass.
 */
export function logEraser(db: Db): () => Promise<void> {
  let erasedAt: number | undefined;
  let seen: number | undefined;
  let passed = 0;

  return () =>
    db.connection().execute(async (connection) => {
      const { rows } = await sql<{ changes: number }>`select total_changes() as changes`.execute(connection);
      const changes = rows[0]?.changes;
      const quiet = changes === seen;
      seen = changes;
      if (changes === erasedAt) return;
      passed += 1;
      if (!quiet && passed < BUSY_CALLS) return;
      // A backup that is reading the log is not waited for: the next call tries again.
      await sql`pragma busy_timeout = 0`.execute(connection);
      try {
        const result = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(connection);
        if (result.rows[0]?.busy === 0) [erasedAt, passed] = [changes, 0];
      } finally {
        await sql`pragma busy_timeout = ${sql.lit(PATIENCE)}`.execute(connection);
      }
    });
}
