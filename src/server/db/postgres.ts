import {
  type DataTypeNode,
  type Dialect,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  sql,
} from "kysely";
import type pg from "pg";
import { SECOND } from "../common/time.ts";
import { PostgresUnusable } from "./data-error.ts";
import { pipeliningDriver, unescaped } from "./postgres-driver.ts";
import type { Db, Tables } from "./tables.ts";

/** For queries, in each process. Listening takes one more. */
const CONNECTIONS = 10;
const PATIENCE = 10 * SECOND;

/** SQLite's meaning of each: text sorts by its bytes, whatever the database's locale, and an integer has 64 bits. */
const COLUMN_TYPES: Readonly<Record<string, string>> = { text: 'text collate "C"', integer: "bigint" };

class LikeSqliteCompiler extends PostgresQueryCompiler {
  protected override visitDataType(node: DataTypeNode): void {
    const columnType = this.parentNode?.kind === "ColumnDefinitionNode" ? COLUMN_TYPES[node.dataType] : undefined;
    this.append(columnType ?? node.dataType);
  }
}

/** A site on SQLite never loads it. */
export async function loadPg(): Promise<typeof pg> {
  return (await import("pg")).default;
}

export async function connectionTo(url: string): Promise<pg.ClientConfig> {
  const { TypeOverrides, types: standard } = await loadPg();
  const types = new TypeOverrides();
  types.setTypeParser(standard.builtins.INT8, Number);
  types.setTypeParser(standard.builtins.TEXT, unescaped);
  return {
    connectionString: url,
    types,
    fallback_application_name: "tirada",
    connectionTimeoutMillis: PATIENCE,
    keepAlive: true,
    keepAliveInitialDelayMillis: PATIENCE,
  };
}

/** Connects, and checks that the site can live there. It does not migrate. */
export async function connectPostgres(url: string): Promise<Db> {
  const db = new Kysely<Tables>({ dialect: await postgresDialect(url) });
  try {
    const { rows } = await sql<{ encoding: string; writable: boolean | null }>`
      select current_setting('server_encoding') as encoding,
        has_schema_privilege(current_schema(), 'create') and not pg_is_in_recovery() as writable`.execute(db);
    if (rows[0]?.encoding !== "UTF8") throw new Error(`the encoding is ${rows[0]?.encoding}, and must be UTF8`);
    if (!rows[0].writable) throw new Error("this role may not create tables there");
    return db;
  } catch (error) {
    await db.destroy();
    throw new PostgresUnusable(error);
  }
}

async function postgresDialect(url: string): Promise<Dialect> {
  const { Pool } = await loadPg();
  const pool = new Pool({ ...(await connectionTo(url)), max: CONNECTIONS, pipeline: true });
  // An unheard error would end the process. A lost connection fails the query that uses it, and the pool replaces it.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  return {
    createDriver: () => pipeliningDriver(pool),
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new LikeSqliteCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}

/** Whether it is PostgreSQL, which other processes may be serving too. */
export function isShared(db: Db): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
