import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("follows")
    .addColumn("member_id", "text", required)
    .addColumn("scene_id", "text", required)
    .addColumn("pace", "text", required)
    .addPrimaryKeyConstraint("follows_key", ["member_id", "scene_id"])
    .execute();

  await schema
    .createTable("webhooks")
    .addColumn("game_id", "text", (column) => column.notNull().primaryKey())
    .addColumn("id", "text", required)
    .addColumn("member_id", "text", required)
    .addColumn("account_id", "text", (column) => column.notNull().references("accounts.id").onDelete("cascade"))
    .addColumn("address", "text", required)
    .addColumn("language", "text", required)
    .addColumn("origin", "text", required)
    .addColumn("turns", "text", required)
    .addColumn("told_at", "bigint", required)
    .addColumn("free_at", "bigint", required)
    .addColumn("limited_until", "bigint", required)
    .addColumn("sent_at", "bigint")
    .addColumn("failed_at", "bigint")
    .addColumn("failure", "text")
    .execute();
}
