import { Created, CreateGame, Game, Home } from "../../contract/site/api.ts";
import { callerOf, seatOf } from "../http/access.ts";
import { type App, answer, InGame, Keyed, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { createGame, gameOf, homeOf } from "./games.ts";

export function homeRoutes(api: App, services: Services): void {
  api.get("/home", route("account", "My games", {}, Home), async (request): Promise<Home> => {
    const { id, owner } = callerOf(request).account;
    const home = await homeOf(services, id, request.log);
    const refusal = await services.quota.check(owner ? "growth" : "play");
    return refusal ? { ...home, storage: refusal.code === "site-full" ? "full" : "nearly-full" } : home;
  });

  api.post(
    "/games",
    route({ access: "account", cost: "file" }, "Start a game as its GM", { headers: Keyed, body: CreateGame }, Created),
    async (request, reply) => {
      const { headers, body } = request;
      return answer(reply, await createGame(services, callerOf(request).account, headers["idempotency-key"], body));
    },
  );

  api.get("/games/:gameId", route("reader", "The game as I may see it", { params: InGame }, Game), (request) =>
    services.games.read(seatOf(request), gameOf),
  );
}
