import type { FastifyBaseLogger } from "fastify";
import type { MailStatus, PushSubscription } from "../../contract/site/alerts.ts";
import { DAY, MINUTE } from "../common/time.ts";
import type { Tables } from "../db/tables.ts";
import { exclusively } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { type CurrentAlert, stillCurrent } from "./current.ts";
import { type Failure, type Letter, mailBody, wordAlerts } from "./letters.ts";
import { LONGEST_MAIL, sendMail } from "./mail.ts";
import { isPushService, sendPush } from "./push.ts";
import { afterQuiet } from "./quiet.ts";
import { type Recipient, recipientOf, unsubscribeToken } from "./settings.ts";

type Row = Tables["outbox"];

/** Each wait is twice the last, from two minutes, so the last try comes after about a day and a half. */
const ATTEMPTS = 11;
const AT_ONCE = 10;

/** Mail and push have separate queues, so a slow mail server delays no push. `claim` is longer than the longest try. */
const COURIERS = {
  mail: { kinds: ["mail", "code"], claim: LONGEST_MAIL + MINUTE, send: mail },
  push: { kinds: ["push"], claim: 2 * MINUTE, send: push },
} as const;
type Courier = keyof typeof COURIERS;

interface Delivery {
  readonly accountId: string;
  readonly recipient: Recipient;
  readonly letter: Letter;
  /** Those of its alerts that still hold. */
  readonly current: readonly CurrentAlert[];
  readonly lastTry: boolean;
  readonly stop: AbortSignal;
}

/** Sends what is due in the outbox. No request ever waits for this. What `stop` cuts short is tried again later. */
export async function deliverLetters(
  services: Services,
  courier: Courier,
  log: Pick<FastifyBaseLogger, "warn" | "error">,
  stop: AbortSignal,
): Promise<void> {
  const due = await dueLetters(services, COURIERS[courier].kinds);
  for (const result of await Promise.allSettled(due.map((row) => deliver(services, courier, row, stop)))) {
    if (result.status === "rejected") log.error({ err: result.reason }, "alerts failed");
    else if (result.value) log.warn({ by: courier, ...result.value }, "a notification was not delivered");
  }
}

export function dueLetters({ db, clock }: Services, kinds: readonly Row["kind"][]): Promise<Row[]> {
  const due = db.selectFrom("outbox").selectAll().where("kind", "in", kinds).where("due_at", "<=", clock());
  return due.orderBy("due_at").limit(AT_ONCE).execute();
}

async function deliver(services: Services, courier: Courier, row: Row, stop: AbortSignal): Promise<Failure | null> {
  const { db, clock } = services;
  const { claim, send } = COURIERS[courier];
  const { id, account_id: accountId } = row;
  const letter = JSON.parse(row.letter) as Letter;
  const now = clock();
  const recipient = await recipientOf(db, accountId);
  const free = recipient && letter.by !== "code" ? afterQuiet(recipient, now) : now;
  const attempts = row.attempts + 1;
  // Moving `due_at` on keeps other processes from this letter, and has it tried again if this process dies.
  const next = free > now ? { due_at: free } : { due_at: now + claim, attempts };
  const claimed = db.updateTable("outbox").set(next).where("id", "=", id).where("due_at", "=", row.due_at);
  if ((await claimed.executeTakeFirst()).numUpdatedRows === 0n || free > now) return null;

  const live = recipient !== null && attempts <= ATTEMPTS;
  const current = live && letter.by !== "code" ? await stillCurrent(services, accountId, recipient, letter.about) : [];
  const wanted = live && (letter.by === "code" ? !recipient.confirmed : current.length > 0);
  const lastTry = attempts === ATTEMPTS;
  const failure = wanted ? await send(services, { accountId, recipient, letter, current, lastTry, stop }) : null;

  if (failure && !failure.final && !lastTry) {
    const asked = Math.min(failure.retryAt ?? 0, clock() + DAY);
    const due_at = Math.max(clock() + 2 ** attempts * MINUTE, asked);
    await db.updateTable("outbox").set({ due_at }).where("id", "=", id).execute();
  } else await db.deleteFrom("outbox").where("id", "=", id).execute();
  return failure;
}

async function mail({ db, couriers }: Services, delivery: Delivery): Promise<Failure | null> {
  const { accountId, recipient, letter, current, lastTry, stop } = delivery;
  const { to } = letter;
  if (!couriers.smtp || recipient.email !== to) return null;
  const message = letter.by === "code" ? letter.message : wordAlerts(current, recipient);
  const unsubscribeUrl = `${recipient.origin}/api/unsubscribe?token=${await unsubscribeToken(db, accountId, to)}`;
  const text = mailBody(message, recipient.language);
  const failure = await sendMail(couriers.smtp, { to, subject: message.title, text, unsubscribeUrl }, stop);

  const status: MailStatus = !failure ? "sent" : failure.final || lastTry ? "failed" : "delayed";
  await exclusively(db, async (tx) => {
    // The address may have been corrected meanwhile.
    if ((await recipientOf(tx, accountId))?.email !== to) return;
    await tx.updateTable("alert_settings").set({ mail_status: status }).where("account_id", "=", accountId).execute();
  });
  return failure;
}

async function push({ db, clock, couriers }: Services, delivery: Delivery): Promise<Failure | null> {
  const { accountId, recipient, letter, current } = delivery;
  const endpoint = letter.to;
  const mine = { endpoint, account_id: accountId, ended: 0 } as const;
  const row = await db
    .selectFrom("push_subscriptions")
    .select("keys")
    .where((where) => where.and(mine))
    .executeTakeFirst();
  if (!row || !isPushService(endpoint, couriers.pushStandIn)) return null;

  const now = clock();
  const outcome = await sendPush(db, now, {
    subscription: { endpoint, keys: JSON.parse(row.keys) as PushSubscription["keys"] },
    message: wordAlerts(current, recipient),
    urgent: current.some(({ alert }) => alert.kind === "deadline"),
    // A phone that is switched on after the deadline should not hear of the turn.
    lasts: Math.min(DAY, Math.max(0, ...current.map(({ deadline }) => (deadline === null ? DAY : deadline - now)))),
  });
  if (outcome !== "ended") return outcome;
  await db
    .updateTable("push_subscriptions")
    .set({ ended: 1 })
    .where((where) => where.and(mine))
    .execute();
  return null;
}
