import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [table, name, type, initial] of [
    ["outbox", "kind", "text", "code"],
    ["alert_settings", "mail_status", "text", "sent"],
    ["alert_settings", "codes_until", "bigint", 0],
    ["push_subscriptions", "ended", "integer", 0],
  ] as const) {
    await db.schema
      .alterTable(table)
      .addColumn(name, type, (column) => column.notNull().defaultTo(initial))
      .execute();
  }

  // A waiting letter did not say which alerts it told of, so its account's alerts are raised again in its place.
  const ofAlerts = sql`letter not like '{"by":"code"%'`;
  await sql`update alerts set due_at = at where due_at is null and member_id in (
    select id from members where account_id in (select account_id from outbox where ${ofAlerts})
  )`.execute(db);
  await sql`delete from outbox where ${ofAlerts}`.execute(db);
  // Reminders are planned anew, around each person's quiet hours.
  await sql`update alerts set due_at = 0 where kind = 'deadline' and due_at is not null`.execute(db);
}
