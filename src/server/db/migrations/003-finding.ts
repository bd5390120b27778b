import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("link_claims")
    .addColumn("link_id", "text", (column) => column.notNull().primaryKey().references("links.id").onDelete("cascade"))
    .addColumn("claim", "text", (column) => column.notNull())
    .execute();

  await schema
    .createTable("entry_words")
    .addColumn("game_id", "text", (column) => column.notNull())
    .addColumn("position", "integer", (column) => column.notNull())
    .addColumn("scene_id", "text", (column) => column.notNull())
    .addColumn("words", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("entry_words_key", ["game_id", "position"])
    .execute();

  await schema
    .createTable("notes")
    .addColumn("account_id", "text", (column) => column.notNull().references("accounts.id").onDelete("cascade"))
    .addColumn("game_id", "text", (column) => column.notNull().references("games.id"))
    .addColumn("revision", "integer", (column) => column.notNull())
    .addColumn("text", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("notes_key", ["account_id", "game_id"])
    .execute();
}
