import { digest, newToken } from "../common/random.ts";
import { DAY } from "../common/time.ts";
import { codeOf, isFailedWrite } from "../db/data-error.ts";
import { notify } from "../db/notices.ts";
import { prepared } from "../db/prepared.ts";
import type { Db } from "../db/tables.ts";
import { transact } from "../db/transactions.ts";
import type { Caller } from "../http/access.ts";
import { toAccount } from "./accounts.ts";

/** Counted from the last visit. */
export const SESSION_LIFE = 90 * DAY;

/** Returns the session's token. */
export async function startSession(db: Db, accountId: string, now: number): Promise<string> {
  const token = newToken();
  await db.deleteFrom("sessions").where("account_id", "=", accountId).where("expires_at", "<=", now).execute();
  await db
    .insertInto("sessions")
    .values({ token_hash: digest(token), account_id: accountId, expires_at: now + SESSION_LIFE })
    .execute();
  return token;
}

const findSession = prepared((db, { sessionId, now }: { sessionId: string; now: number }) =>
  db
    .selectFrom("sessions")
    .innerJoin("accounts", "accounts.id", "sessions.account_id")
    .select(["id", "name", "owner", "expires_at"])
    .where("token_hash", "=", sessionId)
    .where("expires_at", ">", now),
);

export async function findCaller(db: Db, token: string, now: number): Promise<Caller | null> {
  const sessionId = digest(token);
  const [row] = await findSession(db, { sessionId, now });
  return row ? { account: toAccount(row), sessionId, expiresAt: row.expires_at } : null;
}

/** Extends a session, at most once a day so that reading does not cost a write. Returns whether it did. */
export async function renewSession(db: Db, { sessionId, expiresAt }: Caller, now: number): Promise<boolean> {
  const renewed = now + SESSION_LIFE;
  if (renewed - expiresAt < DAY) return false;
  try {
    await db.updateTable("sessions").set({ expires_at: renewed }).where("token_hash", "=", sessionId).execute();
    return true;
  } catch (error) {
    // A full disk must not keep people from reading.
    if (isFailedWrite(codeOf(error))) return false;
    throw error;
  }
}

export async function endSession(db: Db, sessionId: string): Promise<void> {
  await transact(db, async (tx) => {
    const ended = await tx.deleteFrom("sessions").where("token_hash", "=", sessionId).returning("account_id").execute();
    for (const row of ended) await notify(tx, { signedOut: row.account_id });
  });
}

/** Returns the ids of the sessions that ended. */
export async function endSessionsOf(db: Db, accountId: string, keptId: string | null): Promise<string[]> {
  const all = db.deleteFrom("sessions").where("account_id", "=", accountId).returning("token_hash");
  const ended = await (keptId === null ? all : all.where("token_hash", "<>", keptId)).execute();
  await notify(db, { signedOut: accountId });
  return ended.map((row) => row.token_hash);
}
