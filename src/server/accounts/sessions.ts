import cookies, { type CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Session } from "../../contract/site/api.ts";
import { digest, newToken } from "../common/random.ts";
import { DAY, SECOND } from "../common/time.ts";
import { codeOf, isFailedWrite } from "../db/data-error.ts";
import { notify } from "../db/notices.ts";
import { prepared } from "../db/prepared.ts";
import type { Db } from "../db/tables.ts";
import { exclusively, transact } from "../db/transactions.ts";
import type { Caller } from "../http/access.ts";
import type { App } from "../http/routes.ts";
import type { Site } from "../http/services.ts";
import { hasOwner, isStillValid, isSuspended, type PasswordProof, toAccount } from "./accounts.ts";

/** Counted from the last visit. */
const SESSION_LIFE = 90 * DAY;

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

/** With the account's seat in a game, since nearly every request needs both. */
const findSession = prepared((db, { sessionId, gameId, now }: { sessionId: string; gameId: string; now: number }) =>
  db
    .selectFrom("sessions")
    .innerJoin("accounts", "accounts.id", "sessions.account_id")
    .leftJoin("members", (join) => join.onRef("members.account_id", "=", "accounts.id").on("game_id", "=", gameId))
    .select(["accounts.id", "name", "owner", "expires_at", "members.id as memberId"])
    .where("token_hash", "=", sessionId)
    .where("expires_at", ">", now),
);

async function findCaller({ db, clock }: Site, request: FastifyRequest, token: string): Promise<Caller | null> {
  const { gameId = "" } = request.params as { gameId?: string };
  const sessionId = digest(token);
  const [row] = await findSession(db, { sessionId, gameId, now: clock() });
  if (!row) return null;
  const seat = row.memberId === null ? null : { gameId, accountId: row.id, memberId: row.memberId };
  return { account: toAccount(row), sessionId, expiresAt: row.expires_at, seat };
}

/** Extends a session, at most once a day so that reading does not cost a write. Returns whether it did. */
async function renewSession(db: Db, { sessionId, expiresAt }: Caller, now: number): Promise<boolean> {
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

async function endSession(db: Db, sessionId: string): Promise<void> {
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

function cookieOptions({ address }: Site): CookieSerializeOptions {
  return { path: "/", httpOnly: true, sameSite: "lax", secure: address.https, maxAge: SESSION_LIFE / SECOND };
}

/** Sets `request.caller` from the session's cookie. */
export async function identify(api: App, site: Site): Promise<void> {
  const { db, clock, address } = site;
  await api.register(cookies);
  api.decorateRequest("caller", null);
  api.addHook("onRequest", async (request, reply) => {
    const token = request.cookies[address.cookieName];
    if (!token) return;
    request.caller = await findCaller(site, request, token);
    if (request.caller && (await renewSession(db, request.caller, clock()))) {
      reply.setCookie(address.cookieName, token, cookieOptions(site));
    }
  });
}

/** Replaces the device's session, if it had one. A suspension, or a `proof` that no longer holds, leaves it signed out. */
export async function signIn(
  site: Site,
  reply: FastifyReply,
  accountId: string,
  proof?: PasswordProof,
): Promise<Session> {
  const { request } = reply;
  await endCallersSession(site, request);
  const token = await exclusively(site.db, async (tx) =>
    (proof && !(await isStillValid(tx, proof))) || (await isSuspended(tx, accountId))
      ? null
      : startSession(tx, accountId, site.clock()),
  );
  if (token === null) return sessionOf(site, request);
  reply.setCookie(site.address.cookieName, token, cookieOptions(site));
  request.caller = await findCaller(site, request, token);
  return sessionOf(site, request);
}

export async function signOut(site: Site, reply: FastifyReply): Promise<Session> {
  await endCallersSession(site, reply.request);
  reply.clearCookie(site.address.cookieName, cookieOptions(site));
  return sessionOf(site, reply.request);
}

export async function sessionOf({ db, seats }: Site, { caller }: FastifyRequest): Promise<Session> {
  return { account: caller?.account ?? null, needsSetup: !(await hasOwner(db)), seats };
}

async function endCallersSession({ db, streams }: Site, request: FastifyRequest): Promise<void> {
  if (!request.caller) return;
  await endSession(db, request.caller.sessionId);
  streams.endSessions([request.caller.sessionId]);
  request.caller = null;
}
