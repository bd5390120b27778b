import cookies, { type CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Session } from "../../contract/site/api.ts";
import { SECOND } from "../common/time.ts";
import { exclusively } from "../db/transactions.ts";
import type { Site } from "../http/services.ts";
import type { App } from "../http/types.ts";
import { hasOwner, isSuspended, type Proof, stillHolds } from "./accounts.ts";
import { endSession, findCaller, renewSession, SESSION_LIFE, startSession } from "./sessions.ts";

function flags({ address }: Site): CookieSerializeOptions {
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
    request.caller = await findCaller(db, token, clock());
    if (request.caller && (await renewSession(db, request.caller, clock()))) {
      reply.setCookie(address.cookieName, token, flags(site));
    }
  });
}

/** Replaces the device's session, if it had one. A suspension, or a `proof` that no longer holds, leaves it signed out. */
export async function signIn(site: Site, reply: FastifyReply, accountId: string, proof?: Proof): Promise<Session> {
  const { request } = reply;
  await forget(site, request);
  const token = await exclusively(site.db, async (tx) =>
    (proof && !(await stillHolds(tx, proof))) || (await isSuspended(tx, accountId))
      ? null
      : startSession(tx, accountId, site.clock()),
  );
  if (token === null) return sessionOf(site, request);
  reply.setCookie(site.address.cookieName, token, flags(site));
  request.caller = await findCaller(site.db, token, site.clock());
  return sessionOf(site, request);
}

export async function signOut(site: Site, reply: FastifyReply): Promise<Session> {
  await forget(site, reply.request);
  reply.clearCookie(site.address.cookieName, flags(site));
  return sessionOf(site, reply.request);
}

export async function sessionOf({ db, seats }: Site, { caller }: FastifyRequest): Promise<Session> {
  return { account: caller?.account ?? null, needsSetup: !(await hasOwner(db)), seats };
}

async function forget({ db, streams }: Site, request: FastifyRequest): Promise<void> {
  if (!request.caller) return;
  await endSession(db, request.caller.sessionId);
  streams.endSessions([request.caller.sessionId]);
  request.caller = null;
}
