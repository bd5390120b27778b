import type { FastifyRequest } from "fastify";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Role } from "../../contract/members/member.ts";
import type { Account } from "../../contract/site/api.ts";
import { hasRole } from "../../table/index.ts";
import type { Seat } from "../store/seats.ts";
import { type App, refuse } from "./routes.ts";
import type { Services } from "./services.ts";

/** A signed-in device. */
export interface Caller {
  readonly account: Account;
  /** The hash of its token. */
  readonly sessionId: string;
  readonly expiresAt: number;
  /** In the game that the request's path names, if any. */
  readonly seat: Seat | null;
}

/** Who may call a route. A role is the least that will do within the game named by its `:gameId`. */
type Access = "anyone" | "account" | "owner" | Role;

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    caller: Caller | null;
    seat: Seat | null;
  }
}

/** Checks every route of `api` before its body is read. One that does not say who may call it stops the start. */
export function guard(api: App, services: Services): void {
  api.decorateRequest("seat", null);
  api.addHook("onRoute", ({ url, config }) => {
    if (!config?.access) throw new Error(`${url} does not say who may call it`);
  });
  api.addHook("onRequest", async (request, reply) => {
    const refusal = await authorize(request, services);
    if (refusal) return reply.send(refuse(reply, refusal));
  });
}

async function authorize(request: FastifyRequest, { games }: Services): Promise<Refusal | null> {
  const { access } = request.routeOptions.config;
  if (access === "anyone") return null;
  if (!request.caller) return { code: "signed-out" };
  const { account, seat } = request.caller;
  if (access === "account") return null;
  if (access === "owner") return account.owner ? null : { code: "forbidden" };

  request.seat = seat;
  if (!request.seat) return { code: "not-found" };
  if (access === "reader") return null;
  // A seat that plays never goes back to reading, so any state that says it plays will do, however old.
  const role = games.lastKnown(request.seat.gameId)?.members[request.seat.memberId]?.role;
  if (access === "player" && (role === "player" || role === "gm")) return null;
  return games.read(request.seat, async ({ viewer }) =>
    hasRole(viewer, access ?? "gm") ? null : { code: "forbidden" },
  );
}

export function callerOf({ caller, routeOptions }: FastifyRequest): Caller {
  if (!caller) throw new Error(`${routeOptions.url} does not require an account`);
  return caller;
}

export function seatOf({ seat, routeOptions }: FastifyRequest): Seat {
  if (!seat) throw new Error(`${routeOptions.url} does not require a role`);
  return seat;
}
