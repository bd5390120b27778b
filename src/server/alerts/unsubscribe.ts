import { createHmac, timingSafeEqual } from "node:crypto";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { AlertChoices } from "../../contract/site/alerts.ts";
import { digest, newToken } from "../common/random.ts";
import type { Db } from "../db/tables.ts";
import { exclusively } from "../db/transactions.ts";
import { siteSecret, storedSecret } from "./site-secret.ts";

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
