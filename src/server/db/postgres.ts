import {
  CompiledQuery,
  type DataTypeNode,
  type Dialect,
  Kysely,
  PostgresAdapter,
  PostgresDialect,
  PostgresQueryCompiler,
  sql,
} from "kysely";
import pg from "pg";
import { SECOND } from "../common/time.ts";
import { PostgresUnusable } from "./data-error.ts";
import type { Db, Tables } from "./tables.ts";

/** For queries, in each process. Listening takes one more. */
const CONNECTIONS = 10;
const PATIENCE = 10 * SECOND;

// PostgreSQL's text cannot hold a NUL. It is stored as a noncharacter and a digit, so that it comes back as it went.
const ESCAPE = "\uffff";

function escaped(text: string): string {
  return text.replaceAll(ESCAPE, `${ESCAPE}1`).replaceAll("\0", `${ESCAPE}0`);
}

function unescaped(text: string): string {
  return text.replaceAll(`${ESCAPE}0`, "\0").replaceAll(`${ESCAPE}1`, ESCAPE);
}

/** SQLite's meaning of each: text sorts by its bytes, whatever the database's locale, and an integer has 64 bits. */
const COLUMN_TYPES: Readonly<Record<string, string>> = { text: 'text collate "C"', integer: "bigint" };

class LikeSqliteCompiler extends PostgresQueryCompiler {
  protected override visitDataType(node: DataTypeNode): void {
    const columnType = this.parentNode?.kind === "ColumnDefinitionNode" ? COLUMN_TYPES[node.dataType] : undefined;
    this.append(columnType ?? node.dataType);
  }

  protected override addParameter(parameter: unknown): void {
    super.addParameter(typeof parameter === "string" ? escaped(parameter) : parameter);
  }
}

export function connectionTo(url: string): pg.ClientConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.TEXT, unescaped);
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
  const db = new Kysely<Tables>({ dialect: postgresDialect(url) });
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

function postgresDialect(url: string): Dialect {
  const pool = new pg.Pool({ ...connectionTo(url), max: CONNECTIONS });
  // An unheard error would end the process. A lost connection fails the query that uses it, and the pool replaces it.
  const ignore = (): void => {};
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  const standard = new PostgresDialect({
    pool,
    // A process that freezes, or whose machine vanishes, must not keep a game locked. PgBouncer would refuse this as a
    // startup parameter.
    async onCreateConnection(connection) {
      await connection.executeQuery(CompiledQuery.raw("set idle_in_transaction_session_timeout = '30s'"));
    },
  });
  return {
    createDriver: () => standard.createDriver(),
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new LikeSqliteCompiler(),
    createIntrospector: (db) => standard.createIntrospector(db),
  };
}

/** Whether it is PostgreSQL, which other processes may be serving too. */
export function isShared(db: Db): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}
