import Sqlite from "better-sqlite3";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
} from "kysely";
import { LruMap } from "toad-cache";

const KEPT_STATEMENTS = 300;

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
function keepingStatements(database: Sqlite.Database): SqliteDatabase {
  const statements = new LruMap<Sqlite.Statement>(KEPT_STATEMENTS);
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
  const database = new Sqlite(file);
  database.pragma("journal_mode = WAL");
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  // In kB, a quarter of the default. The system caches the file too.
  database.pragma("cache_size = -4000");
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
