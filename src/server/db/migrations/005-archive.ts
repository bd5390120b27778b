import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable("entries")
    .addColumn("revised_in", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.createIndex("entries_by_game").on("entries").columns(["game_id", "position"]).execute();
  await schema.createIndex("entries_by_revision").on("entries").columns(["game_id", "revised_in"]).execute();

  await schema
    .createTable("imports")
    .addColumn("game_id", "text", (column) => column.notNull().primaryKey())
    .addColumn("account_id", "text", (column) => column.notNull())
    .addColumn("bytes", "integer", (column) => column.notNull())
    .addColumn("status", "text", (column) => column.notNull())
    .addColumn("expires_at", "bigint", (column) => column.notNull())
    .execute();

  await schema
    .createTable("import_pieces")
    .addColumn("game_id", "text", (column) => column.notNull())
    .addColumn("number", "integer", (column) => column.notNull())
    .addColumn("bytes", "bytea", (column) => column.notNull())
    .addPrimaryKeyConstraint("import_pieces_key", ["game_id", "number"])
    .execute();
}
