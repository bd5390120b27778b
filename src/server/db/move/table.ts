import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { SqliteFile } from "../addon.ts";
import { DataError } from "../data-error.ts";
import type { Db } from "../tables.ts";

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
export async function copyTable(source: SqliteFile, tx: Db, table: string): Promise<number> {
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
