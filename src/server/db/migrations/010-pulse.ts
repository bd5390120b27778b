import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable("games")
    .addColumn("time_owed", "bigint", (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema
    .createTable("pulse")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("at", "bigint", (column) => column.notNull())
    .execute();
  // The last thing played is the last moment at which the site is known to have been served.
  await sql`insert into pulse (id, at) select 1, at from game_log order by at desc limit 1`.execute(db);
}
