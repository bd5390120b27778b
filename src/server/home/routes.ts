import { Created, CreateGame, Game, Home } from "../../contract/site/api.ts";
import { callerOf, seatOf } from "../http/access.ts";
import { type App, answer, InGame, Keyed, responses } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { createGame, gameOf, homeOf } from "./games.ts";

export function homeRoutes(api: App, services: Services): void {
  api.get(
    "/home",
    { config: { access: "account" }, schema: { summary: "My games", response: responses(Home) } },
    async (request): Promise<Home> => {
      const { id, owner } = callerOf(request).account;
      const home = await homeOf(services, id, request.log);
      const refusal = await services.quota.check(owner ? "growth" : "play");
      return refusal ? { ...home, storage: refusal.code === "site-full" ? "full" : "nearly-full" } : home;
    },
  );

  api.post(
    "/games",
    {
      config: { access: "account", cost: "file" },
      schema: { summary: "Start a game as its GM", headers: Keyed, body: CreateGame, response: responses(Created) },
    },
    async (request, reply) => {
      const { headers, body } = request;
      return answer(reply, await createGame(services, callerOf(request).account, headers["idempotency-key"], body));
    },
  );

  api.get(
    "/games/:gameId",
    {
      config: { access: "player" },
      schema: { summary: "The game as I may see it", params: InGame, response: responses(Game) },
    },
    (request) => services.games.read(seatOf(request), gameOf),
  );
}
