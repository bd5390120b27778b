import type { RouteOptions } from "fastify";
import type { Purpose, Quota } from "../store/quota.ts";
import { type App, addRouteHook, refuse } from "./routes.ts";

/** About what a write leaves besides its body: its key, its row in the log and its places in the indexes. */
const WRITE_BYTES = 4096;
/** What is written in play may also be kept in the log, in a snapshot and in the index for search. */
const COPIES = { play: 4, growth: 1 };

// A POST is taken to store something unless it is named here, so a new route is under the limit from the start.

/** They store next to nothing however often they are sent, and people need them to read, to leave or to make room. */
const ALWAYS = [
  /^\/api\/(session|setup|reset|unsubscribe|links\/inspect|demo\/seat)$/,
  /^\/api\/account\//,
  /\/previews\//,
  /\/(read|visit)$/,
  /^\/api\/library\/change$/,
  /\/commands\/(delete-post|delete-page|delete-part|set-part-readers|remove-recipient|set-readers|remove-member|leave-game)$/,
];
const GROWTH = /\/(games|pictures|invitations|imports|stories|pieces\/:number)$/;

/** It refuses after access is checked and before the body is read, so a request's key stays unused. */
export function limitStorage(api: App, quota: Quota): void {
  api.addHook("onRoute", (options) => {
    const purpose = purposeOf(options);
    if (!purpose) return;
    addRouteHook(options, "onRequest", async (request, reply) => {
      // A body that is too large is refused as such, further on.
      const length = Number(request.headers["content-length"] ?? 0);
      const body = length <= request.routeOptions.bodyLimit ? COPIES[purpose] * length : 0;
      const refusal = await quota.take(purpose, WRITE_BYTES + body);
      if (refusal) return reply.send(refuse(reply, refusal));
    });
  });
}

function purposeOf({ method, url, config }: RouteOptions): Purpose | null {
  if (method !== "POST" || config?.access === "owner" || ALWAYS.some((pattern) => pattern.test(url))) return null;
  return GROWTH.test(url) ? "growth" : "play";
}
