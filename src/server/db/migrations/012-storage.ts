import { type Kysely, PostgresAdapter, sql } from "kysely";

const MEGABYTE = 1024 * 1024;
/** Half of the limit that a site has until its owner sets one. */
const ROOMY = 1024 * MEGABYTE;

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const postgres = db.getExecutor().adapter instanceof PostgresAdapter;
  await schema
    .alterTable("accounts")
    .addColumn("suspended", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable("discarded_games")
    .addColumn("game_id", "text", (column) => column.notNull().primaryKey())
    .execute();
  await schema
    .createTable("site_settings")
    .addColumn("name", "text", (column) => column.notNull().primaryKey())
    .addColumn("value", "bigint", (column) => column.notNull())
    .execute();
  // SQLite's integers are this wide already.
  if (postgres) await sql`alter table imports alter column bytes type bigint`.execute(db);

  // A site that has grown large without a limit must not wake up full.
  const size = postgres
    ? sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`
    : sql<{ bytes: number }>`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`;
  const bytes = Number((await size.execute(db)).rows[0]?.bytes);
  if (bytes > ROOMY)
    await sql`insert into site_settings values ('storage_megabytes', ${Math.ceil((2 * bytes) / MEGABYTE)})`.execute(db);
}
