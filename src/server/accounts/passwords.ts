import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import type { ResetLink } from "../../contract/site/api.ts";
import { hasDatabase, openStorage, type Storage } from "../db/open.ts";
import type { Db } from "../db/tables.ts";
import { exclusively } from "../db/transactions.ts";
import type { Caller } from "../http/access.ts";
import type { Services } from "../http/services.ts";
import { findOpenLink, issueUrl, replaceLink, revokeLinks, useLink } from "../store/links.ts";
import { authenticate, findAccountNamed, hashPassword, isSuspended } from "./accounts.ts";
import { endSessionsOf } from "./sessions.ts";

export async function changePassword(
  { db, streams }: Services,
  { account, sessionId }: Caller,
  { current, password }: { readonly current: string; readonly password: string },
): Promise<Refusal | null> {
  if (!(await authenticate(db, { name: account.name, password: current }))) {
    return { code: "wrong-password", field: "current" };
  }
  const hash = await hashPassword(password);
  streams.endSessions(await exclusively(db, (tx) => setPassword(tx, account.id, hash, sessionId)));
  return null;
}

/** The account's earlier reset links stop working. */
export function createResetLink(db: Db, accountId: string, origin: string, now: number): Promise<ResetLink> {
  return exclusively(db, async (tx) => {
    const link = await replaceLink(tx, "reset", accountId, now);
    return { url: await issueUrl(tx, link, origin), expiresAt: link.expires_at };
  });
}

export async function resetPassword(
  { db, clock, streams }: Services,
  { token, password }: { readonly token: string; readonly password: string },
): Promise<{ accountId: string } | Refusal> {
  const hash = await hashPassword(password);
  const reset = await exclusively(db, async (tx) => {
    const link = await findOpenLink(tx, token, clock(), "reset");
    if (isRefusal(link)) return link;
    if (await isSuspended(tx, link.subject_id)) return { code: "account-suspended" } as const;
    await useLink(tx, link, link.subject_id);
    return { accountId: link.subject_id, ended: await setPassword(tx, link.subject_id, hash, null) };
  });
  if (!isRefusal(reset)) streams.endSessions(reset.ended);
  return reset;
}

/** Also revokes the account's reset links and ends its other sessions, whose ids it returns. */
async function setPassword(tx: Db, accountId: string, hash: string, keptSessionId: string | null): Promise<string[]> {
  await tx.updateTable("accounts").set({ password_hash: hash }).where("id", "=", accountId).execute();
  await revokeLinks(tx, "reset", accountId);
  return endSessionsOf(tx, accountId, keptSessionId);
}

interface Options extends Storage {
  /** The site's address. */
  readonly url: string;
  readonly name: string;
}

/** For whoever can reach the database, such as an owner who is locked out. The server may be running. */
export async function makeResetLink({
  url,
  name,
  ...storage
}: Options): Promise<ResetLink | { code: "no-database" | "no-account" }> {
  if (!hasDatabase(storage)) return { code: "no-database" };
  const db = await openStorage(storage);
  try {
    const account = await findAccountNamed(db, name);
    return account ? await createResetLink(db, account.id, new URL(url).origin, Date.now()) : { code: "no-account" };
  } finally {
    await db.destroy();
  }
}
