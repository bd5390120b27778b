import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofAccount = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references("accounts.id").onDelete("cascade");

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("alerts")
    .addColumn("member_id", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("subject_id", "text", required)
    .addColumn("at", "bigint", required)
    .addColumn("due_at", "bigint")
    .addPrimaryKeyConstraint("alerts_key", ["member_id", "kind", "subject_id"])
    .execute();
  await schema.createIndex("alerts_due").on("alerts").column("due_at").execute();

  await schema
    .createTable("alert_settings")
    .addColumn("account_id", "text", (column) => ofAccount(column).primaryKey())
    .addColumn("choices", "text", required)
    .addColumn("origin", "text", required)
    .addColumn("code_hash", "text")
    .addColumn("code_sent_at", "bigint", required)
    .addColumn("told_at", "bigint", required)
    .execute();

  await schema
    .createTable("push_subscriptions")
    .addColumn("session_id", "text", (column) =>
      column.notNull().primaryKey().references("sessions.token_hash").onDelete("cascade"),
    )
    .addColumn("endpoint", "text", (column) => column.notNull().unique())
    .addColumn("account_id", "text", ofAccount)
    .addColumn("keys", "text", required)
    .execute();
  await schema.createIndex("push_subscriptions_account").on("push_subscriptions").column("account_id").execute();

  await schema
    .createTable("outbox")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("account_id", "text", ofAccount)
    .addColumn("letter", "text", required)
    .addColumn("due_at", "bigint", required)
    .addColumn("attempts", "integer", required)
    .execute();
  await schema.createIndex("outbox_due").on("outbox").column("due_at").execute();

  await schema
    .createTable("site_secrets")
    .addColumn("name", "text", (column) => column.notNull().primaryKey())
    .addColumn("value", "text", required)
    .execute();
}
