import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable("game_log")
    .addColumn("has_words", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`create index game_log_with_words on game_log (game_id, has_words) where has_words = 1`.execute(db);
}
