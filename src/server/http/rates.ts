import rateLimit from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { LIMITS } from "../../contract/common/limits.ts";
import { MINUTE } from "../common/time.ts";
import { type App, addRouteHook, refuse } from "./routes.ts";

/** Each kind of request has an allowance of its own: the account's limit, divided by this. */
const COSTS = { ordinary: 1, search: 10, file: 40 } as const;
type Cost = keyof typeof COSTS;

/** Addresses, or accounts, whose counts are held at once. */
const REMEMBERED = 50_000;

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route takes a password or a link's token. */
    guessable?: boolean;
    cost?: Cost;
  }
}

export interface RateOptions {
  /** Requests that one account may make in a minute. The allowances for searches and files are shares of it. */
  readonly rateLimit?: number | undefined;
  /** Failed tries at a password or a link that one address may make in a minute. */
  readonly signInLimit?: number | undefined;
}

type Counter = ReturnType<App["createRateLimit"]>;

/** Call it once the caller is known and before access is checked, so that a refusal reads neither game nor body. */
export async function limitRates(api: App, options: RateOptions): Promise<void> {
  await api.register(rateLimit, { global: false });
  limitAccounts(api, options.rateLimit ?? LIMITS.requestsAMinute);
  limitGuesses(api, options.signInLimit ?? LIMITS.guessesAMinute);
}

function limitAccounts(api: App, limit: number): void {
  const keyGenerator = ({ caller }: FastifyRequest): string => caller?.account.id ?? "";
  const counter = (cost: Cost): Counter =>
    api.createRateLimit({ ...allowing(Math.ceil(limit / COSTS[cost])), keyGenerator });
  const counters = { ordinary: counter("ordinary"), search: counter("search"), file: counter("file") };

  api.addHook("onRequest", async (request, reply) => {
    const { access, cost = "ordinary" } = request.routeOptions.config;
    // Whoever has run out can still sign out.
    if (request.caller && access !== "anyone") return charge(counters[cost], reply);
  });
}

/** A try is counted before it is checked, so a burst cannot slip through, and given back unless it failed. */
function limitGuesses(api: App, limit: number): void {
  const counter = api.createRateLimit(allowing(limit));
  api.addHook("onRoute", (options) => {
    if (!options.config?.guessable) return;
    addRouteHook(options, "preHandler", (_request, reply) => charge(counter, reply));
    addRouteHook(options, "onSend", async (request, reply) => {
      if (reply.statusCode === 200) await counter(request, { refund: true });
    });
  });
}

function allowing(max: number): { max: number; timeWindow: number; cache: number } {
  return { max, timeWindow: MINUTE, cache: REMEMBERED };
}

async function charge(counter: Counter, reply: FastifyReply): Promise<unknown> {
  const count = await counter(reply.request);
  if (count.isAllowed || !count.isExceeded) return;
  return reply.header("retry-after", count.ttlInSeconds).send(refuse(reply, { code: "rate-limited" }));
}
