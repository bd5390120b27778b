import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable("games").addColumn("move_id", "text").execute();
  await schema
    .createTable("imported_posts")
    .addColumn("entry_id", "text", (column) =>
      column.notNull().primaryKey().references("entries.id").onDelete("cascade"),
    )
    .addColumn("scene_key", "text", (column) => column.notNull())
    .addColumn("key", "text", (column) => column.notNull())
    .addColumn("at", "bigint", (column) => column.notNull())
    .addColumn("author", "text", (column) => column.notNull())
    .addColumn("voice_id", "text")
    .execute();
}
