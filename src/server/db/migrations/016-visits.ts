import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("visits")
    .addColumn("member_id", "text", (column) => column.notNull().primaryKey().references("members.id"))
    .addColumn("at", "bigint", (column) => column.notNull())
    .addColumn("latest", "text", (column) => column.notNull())
    .addColumn("arrived", "text", (column) => column.notNull())
    .addColumn("departed", "text", (column) => column.notNull())
    .execute();
}
