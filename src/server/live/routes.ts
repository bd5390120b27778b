import { ErrorResponse, StreamMessage } from "../../contract/api.ts";
import { gameOf } from "../games/overview.ts";
import { callerOf, seatOf } from "../http/access.ts";
import { type App, InGame } from "../http/types.ts";
import type { Services } from "../services.ts";

export function liveRoutes(api: App, { games, streams }: Services): void {
  const events = { description: "Server-sent events", content: { "text/event-stream": { schema: StreamMessage } } };
  api.get(
    "/games/:gameId/stream",
    {
      config: { access: "player" },
      exposeHeadRoute: false,
      schema: {
        summary: "The game, and then each change to it",
        params: InGame,
        response: { 200: events, default: ErrorResponse },
      },
    },
    async (request, reply) => {
      const seat = seatOf(request);
      await games.read(seat, async (look) => {
        const game = await gameOf(look);
        // The second header tells nginx to pass each event on at once.
        reply.header("content-type", "text/event-stream; charset=utf-8").header("x-accel-buffering", "no").hijack();
        for (const [name, value] of Object.entries(reply.getHeaders())) reply.raw.setHeader(name, value ?? "");
        streams.open({ seat, caller: callerOf(request), out: reply.raw }, game);
      });
    },
  );
}
