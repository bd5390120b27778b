import type { FastifyBaseLogger } from "fastify";
import type { PushSubscription } from "../../contract/alerts.ts";
import type { Db, Tables } from "../db/tables.ts";
import { describeError } from "../http/log.ts";
import type { Couriers, Services } from "../services.ts";
import { MINUTE, SECOND } from "../time.ts";
import type { Letter } from "./letters.ts";
import { isPushService, sendPush } from "./push.ts";
import { afterQuiet } from "./quiet.ts";
import { type Recipient, recipientOf } from "./settings.ts";
import { mailBody } from "./wording.ts";

/** Each wait is twice the last, from two minutes, so the last try comes after about a day and a half. */
const ATTEMPTS = 11;
const AT_ONCE = 10;
const PATIENCE = 15 * SECOND;

/** Sends what is due in the outbox. No request ever waits for this. */
export async function deliverLetters(services: Services, log: FastifyBaseLogger): Promise<void> {
  const { db, clock } = services;
  const due = await db
    .selectFrom("outbox")
    .selectAll()
    .where("due_at", "<=", clock())
    .orderBy("due_at")
    .limit(AT_ONCE)
    .execute();
  const sent = await Promise.allSettled(due.map((row) => deliver(services, row)));
  for (const result of sent) {
    // Only the message: a transport's error also holds addresses.
    if (result.status === "rejected")
      log.warn(
        { reason: result.reason?.code ?? describeError(result.reason).message },
        "a notification was not delivered",
      );
  }
}

async function deliver({ db, clock, couriers }: Services, row: Tables["outbox"]): Promise<void> {
  const letter = JSON.parse(row.letter) as Letter;
  const now = clock();
  const recipient = await recipientOf(db, row.account_id);
  const free = recipient && letter.by !== "code" ? afterQuiet(recipient, now) : now;
  const next =
    free > now ? { due_at: free } : { due_at: now + 2 ** (row.attempts + 1) * MINUTE, attempts: row.attempts + 1 };
  // Setting the time of the next try claims this one, and makes that try happen if this one fails or its process dies.
  const claim = db.updateTable("outbox").set(next).where("id", "=", row.id).where("due_at", "=", row.due_at);
  if ((await claim.executeTakeFirst()).numUpdatedRows === 0n || free > now) return;

  if (recipient && row.attempts < ATTEMPTS)
    await (letter.by === "push" ? push(db, couriers, row.account_id, letter) : mail(couriers, recipient, letter));
  await db.deleteFrom("outbox").where("id", "=", row.id).execute();
}

async function mail({ smtp }: Couriers, { email, language }: Recipient, { to, message }: Letter): Promise<void> {
  if (!smtp || email !== to) return;
  const { createTransport } = await import("nodemailer");
  const transport = createTransport({
    url: smtp.url,
    connectionTimeout: PATIENCE,
    greetingTimeout: PATIENCE,
    socketTimeout: PATIENCE,
  });
  await transport.sendMail({
    from: smtp.from,
    to,
    subject: message.title,
    text: mailBody(message, language),
    headers: { "Auto-Submitted": "auto-generated" },
  });
}

async function push(
  db: Db,
  { pushStandIn }: Couriers,
  accountId: string,
  { to: endpoint, message }: Letter,
): Promise<void> {
  const mine = { endpoint, account_id: accountId };
  const row = await db
    .selectFrom("push_subscriptions")
    .select("keys")
    .where((where) => where.and(mine))
    .executeTakeFirst();
  if (!row || !isPushService(endpoint, pushStandIn)) return;
  const alive = await sendPush(db, { endpoint, keys: JSON.parse(row.keys) as PushSubscription["keys"] }, message);
  if (!alive)
    await db
      .deleteFrom("push_subscriptions")
      .where((where) => where.and(mine))
      .execute();
}
