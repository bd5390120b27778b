import type { FastifyBaseLogger } from "fastify";
import { MINUTE } from "../common/time.ts";
import { exclusively } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { seatsOf } from "../store/seats.ts";
import { type AlertKey, type CurrentAlert, unsentAlerts } from "./current.ts";
import { addToOutbox, type Letter } from "./letters.ts";
import { afterQuiet } from "./quiet.ts";
import { type Recipient, recipientOf } from "./settings.ts";

/** The least time between two messages to an account. Alerts that come up meanwhile share the next one. */
const BETWEEN_MESSAGES = 10 * MINUTE;
const AT_ONCE = 200;

/** Turns the alerts that are due into one message for each account, and puts those in the outbox. */
export async function batchAlerts(services: Services, log: FastifyBaseLogger): Promise<void> {
  const { db, clock } = services;
  const due = await db
    .selectFrom("alerts")
    .leftJoin("members", "members.id", "alerts.member_id")
    .select(["member_id", "account_id"])
    .where("due_at", "<=", clock())
    .orderBy("due_at")
    .limit(AT_ONCE)
    .execute();
  const gone = due.flatMap((row) => (row.account_id === null ? [row.member_id] : []));
  if (gone.length > 0) await db.deleteFrom("alerts").where("member_id", "in", gone).execute();

  for (const accountId of new Set(due.flatMap((row) => row.account_id ?? []))) {
    try {
      await batchFor(services, accountId);
    } catch (error) {
      log.error({ err: error }, "alerts failed");
      await putOff(services, accountId, clock() + BETWEEN_MESSAGES);
    }
  }
}

async function batchFor(services: Services, accountId: string): Promise<void> {
  const { db, clock } = services;
  const now = clock();
  const recipient = await recipientOf(db, accountId);
  const current = await unsentAlerts(services, accountId, recipient);
  if (current.length === 0) return;
  const free = recipient ? nextMessageAt(recipient, current, now) : now;
  if (free > now) return putOff(services, accountId, free);

  await exclusively(db, async (tx) => {
    const about: AlertKey[] = [];
    for (const { key } of current) {
      const claim = tx
        .updateTable("alerts")
        .set({ due_at: null })
        .where((where) => where.and(key))
        .where("due_at", "is not", null);
      if ((await claim.executeTakeFirst()).numUpdatedRows > 0) about.push(key);
    }
    if (!recipient || about.length === 0) return;

    const devices = await tx
      .selectFrom("push_subscriptions")
      .select("endpoint")
      .where("account_id", "=", accountId)
      .execute();
    const letters = devices.map(({ endpoint }): Letter => ({ by: "push", to: endpoint, about }));
    if (recipient.email && recipient.confirmed) letters.push({ by: "mail", to: recipient.email, about });
    await addToOutbox(tx, accountId, letters, now);
    await tx.updateTable("alert_settings").set({ told_at: now }).where("account_id", "=", accountId).execute();
  });
}

function nextMessageAt(recipient: Recipient, current: readonly CurrentAlert[], now: number): number {
  // A `toldAt` in the future means that the clock has been put back, so it is ignored.
  const spaced = recipient.toldAt > now ? now : Math.max(now, recipient.toldAt + BETWEEN_MESSAGES);
  const free = afterQuiet(recipient, spaced);
  // A deadline's reminder skips the spacing if that would push it into quiet hours.
  const lastChance = free > spaced && current.some(({ alert }) => alert.kind === "deadline");
  return lastChance ? afterQuiet(recipient, now) : free;
}

async function putOff({ db, clock }: Services, accountId: string, until: number): Promise<void> {
  const memberIds = (await seatsOf(db, accountId)).map(({ memberId }) => memberId);
  if (memberIds.length === 0) return;
  await db
    .updateTable("alerts")
    .set({ due_at: until })
    .where("member_id", "in", memberIds)
    .where("due_at", "<=", clock())
    .execute();
}
