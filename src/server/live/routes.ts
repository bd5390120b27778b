import type { OutgoingHttpHeaders } from "node:http";
import { z } from "zod";
import { ErrorResponse, StreamMessage } from "../../contract/site/api.ts";
import { gameOf } from "../home/games.ts";
import { callerOf, seatOf } from "../http/access.ts";
import { acceptsGzip } from "../http/compression.ts";
import { markEndless } from "../http/drain.ts";
import { type App, InGame, refuse } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { dropSignedOut } from "./peers.ts";

const TOO_MANY = { code: "too-many-streams" } as const;
const Options = z.object({
  heartbeat: z.enum(["comment", "event"]).default("comment"),
  compact: z
    .stringbool()
    .default(false)
    .describe("Compress the game if gzip is accepted, and leave out of an update what its reader already has."),
});

export function liveRoutes(api: App, services: Services): void {
  const { games, streams } = services;
  const events = { description: "Server-sent events", content: { "text/event-stream": { schema: StreamMessage } } };
  api.get(
    "/games/:gameId/stream",
    {
      config: { access: "reader" },
      exposeHeadRoute: false,
      schema: {
        summary: "The game, and then each change to it",
        params: InGame,
        querystring: Options,
        response: { 200: events, default: ErrorResponse },
      },
    },
    async (request, reply) => {
      const seat = seatOf(request);
      const { sessionId, expiresAt } = callerOf(request);
      const { heartbeat, compact } = request.query;
      const gzip = compact && acceptsGzip(request);
      if (!streams.hasRoomFor(seat.accountId)) return reply.send(refuse(reply, TOO_MANY));
      const opened = await games.read(seat, async (look, version) => {
        const game = await gameOf(look);
        // Others may have been opened while this one waited.
        if (!streams.hasRoomFor(seat.accountId)) return false;
        // The second header tells nginx to pass each event on at once.
        reply.header("content-type", "text/event-stream; charset=utf-8").header("x-accel-buffering", "no").hijack();
        if (gzip) reply.header("content-encoding", "gzip");
        markEndless(reply.raw);
        // Given at once and sent on their own, they are kept as one string, and not as a table and the pieces of one.
        reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders).flushHeaders();
        // Field by field, since V8 gives each object that is spread from several a hidden class of its own.
        const { gameId, accountId, memberId } = seat;
        const reader = { gameId, accountId, memberId, sessionId, expiresAt, heartbeat, compact, gzip, out: reply.raw };
        streams.open(reader, game, version);
        return true;
      });
      if (!opened) return reply.send(refuse(reply, TOO_MANY));
      // Had the session ended while this waited, there would have been no stream to close.
      await dropSignedOut(services, [sessionId]).catch(() => reply.raw.destroy());
    },
  );
}
