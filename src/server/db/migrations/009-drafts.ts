import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable("drafts")
    .addColumn("taken", "text", (column) => column.notNull().defaultTo("[]"))
    .execute();
  await schema
    .alterTable("drafts")
    .addColumn("changed_at", "bigint", (column) => column.notNull().defaultTo(0))
    .execute();
}
