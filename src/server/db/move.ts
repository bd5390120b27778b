import { createHash } from "node:crypto";
import { sql } from "kysely";
import { openSqlite, type SqliteFile } from "./addon.ts";
import { checkUnused } from "./backup.ts";
import { withChecked } from "./copy.ts";
import { codeOf, DataError, PostgresUnusable } from "./data-error.ts";
import { checkNotMoved, databaseFile, markMoved } from "./folder.ts";
import { migrate } from "./migrate.ts";
import { hasDatabase, openDatabase } from "./open.ts";
import { connectPostgres } from "./postgres.ts";
import type { Db } from "./tables.ts";
import { OWN_TABLES } from "./word-index.ts";

/** Copies a SQLite site into an empty PostgreSQL database, whole or not at all. Returns how many rows it has. */
export async function copyToPostgres(dataDir: string, url: string): Promise<number> {
  if (!hasDatabase({ dataDir })) throw new DataError("no-database", dataDir);
  checkNotMoved(dataDir);
  checkUnused(dataDir);
  withChecked(databaseFile(dataDir), false, () => {});
  const target = await connectPostgres(url);
  try {
    // Before migrating too, so that a database that is refused is left as it was.
    await checkEmpty(target);
    await (await openDatabase(dataDir)).destroy();
    await migrate(target);
    return await copyAll(dataDir, target);
  } catch (error) {
    const code = codeOf(error);
    if (code.startsWith("SQLITE_BUSY")) throw new DataError("in-use", dataDir);
    throw error instanceof DataError || code.startsWith("SQLITE_") ? error : new PostgresUnusable(error);
  } finally {
    await target.destroy();
  }
}

async function copyAll(dataDir: string, target: Db): Promise<number> {
  const source = openSqlite(databaseFile(dataDir), { timeout: 0 });
  try {
    // Whatever a server wrote from now on would be left behind, so none can start.
    source.pragma("locking_mode = EXCLUSIVE");
    source.exec("begin exclusive");
    return await target.transaction().execute(async (tx) => {
      const tables = await tablesOf(tx);
      await sql`lock table ${sql.join(tables.map((table) => sql.table(table)))} in exclusive mode`.execute(tx);
      await checkEmpty(tx);
      const ours = source.prepare<[], string>(`select name from sqlite_master where ${OWN_TABLES}`).pluck().all();
      let rows = 0;
      for (const table of ours.sort((a, b) => tables.indexOf(a) - tables.indexOf(b)))
        rows += await copyTable(source, tx, table);
      // Before the commit, so that no crash leaves two databases that both pass for the site.
      markMoved(dataDir, true);
      return rows;
    });
  } catch (error) {
    markMoved(dataDir, false);
    throw error;
  } finally {
    source.close();
  }
}

/** In the order of their creation, in which each comes after those that it refers to. */
async function tablesOf(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_class
    where relkind = 'r' and relnamespace = to_regnamespace(quote_ident(current_schema())) and relname not like 'kysely%'
    order by oid`.execute(db);
  return rows.map(({ name }) => name);
}

async function checkEmpty(db: Db): Promise<void> {
  for (const table of await tablesOf(db)) {
    const { rows } = await sql`select 1 from ${sql.id(table)} limit 1`.execute(db);
    if (rows.length > 0) throw new DataError("target-has-data", table);
  }
}

/** A batch ends at whichever comes first, which bounds the memory used and what one statement binds. */
const BATCH_ROWS = 500;
const BATCH_BYTES = 4 * 1024 * 1024;

type Row = readonly unknown[];

/** Tells whether two tables hold the same rows, in whatever order they are read. */
class Tally {
  rows = 0;
  sum = 0n;

  add(row: Row): void {
    const hash = createHash("sha256");
    for (const value of row) hash.update(Buffer.isBuffer(value) ? value : JSON.stringify(value)).update(",");
    this.rows += 1;
    this.sum += BigInt(`0x${hash.digest("hex")}`);
  }
}

/** Copies every row, reads them all back and compares. Returns how many there are. */
async function copyTable(source: SqliteFile, tx: Db, table: string): Promise<number> {
  const all = source.prepare<[], Row>(`select * from "${table}"`).raw();
  const columns = sql.join(all.columns().map(({ name }) => sql.id(name)));

  const [written, read] = [new Tally(), new Tally()];
  let largest = 1;
  for (const batch of batchesOf(all.iterate())) {
    const values = sql.join(batch.map((row) => sql`(${sql.join(row)})`));
    await sql`insert into ${sql.id(table)} (${columns}) values ${values}`.execute(tx);
    for (const row of batch) written.add(row);
    largest = Math.max(largest, ...batch.map(sizeOf));
  }

  await sql`declare copied no scroll cursor for select ${columns} from ${sql.id(table)}`.execute(tx);
  const next = sql<object>`fetch ${sql.lit(Math.min(BATCH_ROWS, Math.ceil(BATCH_BYTES / largest)))} from copied`;
  for (let { rows } = await next.execute(tx); rows.length > 0; { rows } = await next.execute(tx))
    for (const row of rows) read.add(Object.values(row));
  await sql`close copied`.execute(tx);
  if (read.rows !== written.rows || read.sum !== written.sum) throw new DataError("copy-differs", table);

  // Otherwise the first queries would be planned as for an empty table.
  await sql`analyze ${sql.id(table)}`.execute(tx);
  return written.rows;
}

function* batchesOf(rows: Iterable<Row>): Generator<Row[]> {
  let [batch, bytes]: [Row[], number] = [[], 0];
  for (const row of rows) {
    batch.push(row);
    bytes += sizeOf(row);
    if (batch.length < BATCH_ROWS && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

function sizeOf(row: Row): number {
  return row.reduce<number>(
    (sum, value) => sum + (typeof value === "string" || Buffer.isBuffer(value) ? value.length : 8),
    0,
  );
}
