import { createHmac, randomInt, timingSafeEqual } from "node:crypto";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { AlertChoices, MailStatus } from "../../contract/site/alerts.ts";
import { isSuspended } from "../accounts/accounts.ts";
import { digest, newToken } from "../common/random.ts";
import { MINUTE } from "../common/time.ts";
import type { Db } from "../db/tables.ts";
import { exclusively } from "../db/transactions.ts";
import { siteSecret, storedSecret } from "../store/site-secrets.ts";
import { addToOutbox, wordCode } from "./letters.ts";

/** An account may send one confirmation code in this time, so that nobody can use the site to pester an address. */
const BETWEEN_CODES = 5 * MINUTE;
/** Up to this many may be sent at once after a pause, so that a mistyped address can be corrected. */
const CODES_IN_A_ROW = 3;

const UNUSED = { code_hash: null, code_sent_at: 0, codes_until: 0, mail_status: "sent", told_at: 0 } as const;

export interface Recipient extends AlertChoices {
  /** Where they use the site, for links. */
  readonly origin: string;
  readonly confirmed: boolean;
  readonly codeSentAt: number;
  readonly codesUntil: number;
  readonly mailStatus: MailStatus;
  readonly toldAt: number;
}

/** Null for an account that has made no choices, or is suspended: neither is told anything. */
export async function recipientOf(db: Db, accountId: string): Promise<Recipient | null> {
  const row = await db.selectFrom("alert_settings").selectAll().where("account_id", "=", accountId).executeTakeFirst();
  if (!row || (await isSuspended(db, accountId))) return null;
  const choices = JSON.parse(row.choices) as AlertChoices;
  return {
    ...choices,
    origin: row.origin,
    confirmed: choices.email !== null && row.code_hash === null,
    codeSentAt: row.code_sent_at,
    codesUntil: row.codes_until,
    mailStatus: row.mail_status,
    toldAt: row.told_at,
  };
}

/** Saving an address that is not confirmed sends it a code, unless one has just gone to it. */
export function saveChoices(
  db: Db,
  accountId: string,
  choices: AlertChoices,
  origin: string,
  now: number,
): Promise<Refusal | null> {
  return exclusively(db, async (tx) => {
    const before = await recipientOf(tx, accountId);
    const { email, language } = choices;
    const changed = email !== (before?.email ?? null);
    const furthest = now + CODES_IN_A_ROW * BETWEEN_CODES;
    // A time beyond `furthest` means that the clock has been put back, so it is ignored.
    const spent = before && before.codesUntil <= furthest ? before.codesUntil : now;
    const codesUntil = Math.max(now, spent) + BETWEEN_CODES;
    const mayMail = codesUntil <= furthest;
    if (email !== null && changed && !mayMail) return { code: "too-many-codes", field: "email" };

    const again = before !== null && !before.confirmed && now - before.codeSentAt >= BETWEEN_CODES;
    const code = email !== null && mayMail && (changed || again) ? String(randomInt(1e8)).padStart(8, "0") : null;
    const saved = {
      choices: JSON.stringify(choices),
      origin,
      ...(code && {
        code_hash: digest(code),
        code_sent_at: now,
        codes_until: codesUntil,
        mail_status: "sending" as const,
      }),
    };
    await tx
      .insertInto("alert_settings")
      .values({ account_id: accountId, ...UNUSED, ...saved })
      .onConflict((conflict) => conflict.column("account_id").doUpdateSet(saved))
      .execute();
    if (email !== null && code) {
      // An earlier code that is still waiting would arrive only to be refused.
      await tx.deleteFrom("outbox").where("account_id", "=", accountId).where("kind", "=", "code").execute();
      await addToOutbox(tx, accountId, [{ by: "code", to: email, message: wordCode(code, language, origin) }], now);
    }
    // Whatever was put off to suit the former quiet hours is looked at again.
    await tx
      .updateTable("alerts")
      .set({ due_at: now + MINUTE })
      .where("member_id", "in", tx.selectFrom("members").select("id").where("account_id", "=", accountId))
      .where("due_at", ">", now + MINUTE)
      .execute();
    return null;
  });
}

export async function confirmEmail(db: Db, accountId: string, typed: string): Promise<Refusal | null> {
  const { numUpdatedRows } = await db
    .updateTable("alert_settings")
    .set({ code_hash: null })
    .where("account_id", "=", accountId)
    .where("code_hash", "=", digest(typed.replace(/[\s.-]/g, "")))
    .executeTakeFirst();
  return numUpdatedRows > 0 ? null : { code: "wrong-code", field: "code" };
}

/** Lets whoever gets mail at this address stop it without signing in. It has no power over another address. */
export async function unsubscribeToken(db: Db, accountId: string, email: string): Promise<string> {
  return signed(await siteSecret(db, "unsubscribe", newToken), `${accountId}.${digest(email)}`);
}

/** Takes the address off the account. If that is done already, there is nothing to refuse. */
export async function unsubscribe(db: Db, token: string): Promise<Refusal | null> {
  const [accountId = "", address = ""] = token.split(".");
  const key = await storedSecret(db, "unsubscribe");
  if (key === undefined) return { code: "link-unknown" };
  const genuine = signed(key, `${accountId}.${address}`);
  if (!timingSafeEqual(Buffer.from(digest(token)), Buffer.from(digest(genuine)))) return { code: "link-unknown" };

  await exclusively(db, async (tx) => {
    const row = await tx
      .selectFrom("alert_settings")
      .select("choices")
      .where("account_id", "=", accountId)
      .executeTakeFirst();
    const choices = row && (JSON.parse(row.choices) as AlertChoices);
    if (!choices?.email || digest(choices.email) !== address) return;
    await tx
      .updateTable("alert_settings")
      .set({ choices: JSON.stringify({ ...choices, email: null }) })
      .where("account_id", "=", accountId)
      .execute();
  });
  return null;
}

function signed(key: string, text: string): string {
  return `${text}.${createHmac("sha256", key).update(text).digest("hex").slice(0, 32)}`;
}
