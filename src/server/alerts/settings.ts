import { randomInt } from "node:crypto";
import type { AlertChoices } from "../../contract/alerts.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { Db } from "../db/tables.ts";
import { exclusively } from "../db/transactions.ts";
import { digest } from "../random.ts";
import { MINUTE } from "../time.ts";
import { post } from "./letters.ts";
import { wordCode } from "./wording.ts";

/** So that nobody can use the site to pester an address. */
const BETWEEN_CODES = 5 * MINUTE;

export interface Recipient extends AlertChoices {
  /** Where they use the site, for links. */
  readonly origin: string;
  readonly confirmed: boolean;
  readonly codeSentAt: number;
  readonly toldAt: number;
}

export async function recipientOf(db: Db, accountId: string): Promise<Recipient | null> {
  const row = await db.selectFrom("alert_settings").selectAll().where("account_id", "=", accountId).executeTakeFirst();
  if (!row) return null;
  const choices = JSON.parse(row.choices) as AlertChoices;
  return {
    ...choices,
    origin: row.origin,
    confirmed: choices.email !== null && row.code_hash === null,
    codeSentAt: row.code_sent_at,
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
    const mayMail = before === null || now - before.codeSentAt >= BETWEEN_CODES;
    if (email !== null && changed && !mayMail) return { code: "rate-limited", field: "email" };

    const code =
      email !== null && mayMail && (changed || !before?.confirmed) ? String(randomInt(1e8)).padStart(8, "0") : null;
    const saved = {
      choices: JSON.stringify(choices),
      origin,
      ...(code ? { code_hash: digest(code), code_sent_at: now } : {}),
    };
    await tx
      .insertInto("alert_settings")
      .values({ account_id: accountId, code_hash: null, code_sent_at: 0, told_at: 0, ...saved })
      .onConflict((conflict) => conflict.column("account_id").doUpdateSet(saved))
      .execute();
    if (email !== null && code)
      await post(tx, accountId, [{ by: "code", to: email, message: wordCode(code, language, origin) }], now);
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
