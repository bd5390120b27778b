import type { FastifyRequest } from "fastify";
import type { Refusal } from "../../contract/common/refusals.ts";
import { Discord, Follow, Follows, SetWebhook } from "../../contract/site/told.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, route } from "../http/routes.ts";
import { originOf } from "../http/security.ts";
import type { Site } from "../http/services.ts";
import type { Look } from "../store/seats.ts";
import { follow, followsOf } from "./follows.ts";
import { discordOf, dropWebhook, setWebhook, testWebhook } from "./webhooks.ts";

const FOLLOWS = "/games/:gameId/follows";
const DISCORD = "/games/:gameId/discord";

export function gameAlertRoutes(api: App, { games, clock, address }: Site): void {
  const params = InGame;

  /** The chair may have changed hands since the request was let in. */
  const asGm = (
    request: FastifyRequest,
    work: (look: Look) => Promise<Discord | Refusal>,
  ): Promise<Discord | Refusal> =>
    games.writeAside(seatOf(request), async (look) => (look.viewer.gm ? work(look) : { code: "forbidden" }));

  api.get(FOLLOWS, route("reader", "How soon I hear of each scene's posts", { params }, Follows), (request) =>
    games.read(seatOf(request), followsOf),
  );

  api.post(
    FOLLOWS,
    route("reader", "Follow or mute a scene", { params, body: Follow }, Follows),
    async (request, reply) =>
      answer(reply, await games.writeAside(seatOf(request), (look) => follow(look, request.body, clock()))),
  );

  api.get(DISCORD, route("gm", "How the game's Discord webhook is doing", { params }, Discord), (request) =>
    games.read(seatOf(request), discordOf),
  );

  api.post(
    DISCORD,
    route("gm", "Name the game's Discord webhook", { params, body: SetWebhook }, Discord),
    async (request, reply) => {
      const named = { ...request.body, origin: originOf(request, address), accountId: seatOf(request).accountId };
      return answer(reply, await asGm(request, (look) => setWebhook(look, named, clock())));
    },
  );

  api.delete(DISCORD, route("gm", "Stop telling Discord", { params }, Discord), async (request, reply) =>
    answer(reply, await asGm(request, ({ db, gameId }) => dropWebhook(db, gameId).then(() => ({ webhook: null })))),
  );

  api.post(
    `${DISCORD}/test`,
    route({ access: "gm", cost: "file" }, "Send a test message to Discord", { params }, Discord),
    async (request, reply) => answer(reply, await asGm(request, (look) => testWebhook(look, clock()))),
  );
}
