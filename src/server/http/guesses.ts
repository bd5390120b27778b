import rateLimit from "@fastify/rate-limit";
import { MINUTE } from "../time.ts";
import { refuse } from "./answers.ts";
import type { App } from "./types.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The route takes a password or a link's token. */
    guessable?: boolean;
  }
}

/**
 * Allows each client address `limit` failed tries a minute over all guessable routes. A try is counted before it is
 * checked, so a burst cannot slip through, and given back unless it failed, so a household signing in costs nothing.
 */
export async function limitGuesses(api: App, limit: number): Promise<void> {
  await api.register(rateLimit, { global: false });
  const count = api.createRateLimit({ max: limit, timeWindow: MINUTE });

  api.addHook("preHandler", async (request, reply) => {
    if (!request.routeOptions.config.guessable) return;
    const tries = await count(request);
    if (!tries.isAllowed && tries.isExceeded) {
      return reply.header("retry-after", tries.ttlInSeconds).send(refuse(reply, { code: "rate-limited" }));
    }
  });
  api.addHook("onSend", async (request, reply) => {
    if (request.routeOptions.config.guessable && reply.statusCode === 200) await count(request, { refund: true });
  });
}
