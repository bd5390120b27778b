import { sql } from "kysely";
import { isShared } from "./postgres.ts";
import type { Db } from "./tables.ts";

/** About what PostgreSQL spends on a row's header and its places in the indexes. */
const ROW_BYTES = 100;

/** Quick, and never much under `bytesInUse`. PostgreSQL's files keep their size when rows are deleted. */
export async function bytesAtMost(db: Db): Promise<number> {
  if (!isShared(db)) return bytesInUse(db);
  const { rows } = await sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`.execute(db);
  return Number(rows[0]?.bytes);
}

/** What the database holds, without the space that deletions have left for reuse. PostgreSQL reads every row for it. */
export async function bytesInUse(db: Db): Promise<number> {
  const query = isShared(db)
    ? sql`select sum(bytes) as bytes from (${sql.join(await sizesOfTables(db), sql` union all `)}) as sizes`
    : sql`select (page_count - freelist_count) * page_size as bytes
          from pragma_page_count, pragma_freelist_count, pragma_page_size`;
  return Number((await query.$castTo<{ bytes: number }>().execute(db)).rows[0]?.bytes);
}

async function sizesOfTables(db: Db): Promise<unknown[]> {
  const { rows } = await sql<{ name: string; columns: string[] }>`
    select table_name as name, array_agg(column_name::text) as columns
    from information_schema.columns where table_schema = current_schema() group by table_name`.execute(db);
  return rows.map(({ name, columns }) => {
    const sizes = columns.map((column) => sql`coalesce(pg_column_size(${sql.id(column)}), 0)`);
    return sql`select sum(${sql.lit(ROW_BYTES)} + ${sql.join(sizes, sql` + `)}) as bytes from ${sql.id(name)}`;
  });
}
