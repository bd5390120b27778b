import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  // The long columns come last, so that SQLite need not read past them to filter.
  await schema
    .createTable("library_entries")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("account_id", "text", (column) => column.notNull().references("accounts.id").onDelete("cascade"))
    .addColumn("origin", "text", (column) => column.notNull())
    .addColumn("pack", "text", (column) => column.notNull())
    .addColumn("kind", "text", (column) => column.notNull())
    .addColumn("hidden", "integer", (column) => column.notNull())
    .addColumn("shared", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("revision", "integer", (column) => column.notNull().defaultTo(0))
    .addColumn("bytes", "integer", (column) => column.notNull())
    .addColumn("name_words", "text", (column) => column.notNull())
    .addColumn("words", "text", (column) => column.notNull())
    .addColumn("details", "text", (column) => column.notNull())
    .addUniqueConstraint("library_entries_origin", ["account_id", "origin"])
    .execute();
  await schema
    .createIndex("library_entries_by_name")
    .on("library_entries")
    .columns(["account_id", "kind", "name_words", "hidden", "bytes"])
    .execute();
  await schema.createIndex("library_entries_shared").on("library_entries").columns(["shared", "kind"]).execute();
}
