import { Accounts, Created } from "../../contract/site/api.ts";
import { DeleteGame, SetStorage, SiteGames, StorageUse, Suspension } from "../../contract/site/owner.ts";
import { authenticate, listAccounts } from "../accounts/accounts.ts";
import { callerOf } from "../http/access.ts";
import { type App, answer, InGame, OfAccount, refuse, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { createWeigher, deleteGame, listGames } from "./games.ts";
import { setSuspended } from "./suspension.ts";

export function ownerRoutes(api: App, services: Services): void {
  const { db, quota } = services;
  const weigh = createWeigher(db);

  api.post(
    "/accounts/:accountId/suspension",
    route("owner", "Suspend an account, or let it back in", { params: OfAccount, body: Suspension }, Accounts),
    async ({ params, body }, reply) =>
      answer(reply, (await setSuspended(services, params.accountId, body.suspended)) ?? (await listAccounts(db))),
  );

  api.get("/site/games", route("owner", "Every game, with what it stores", {}, SiteGames), async () => ({
    games: await listGames(services, weigh),
  }));

  api.post(
    "/site/games/:gameId/delete",
    route(
      { access: "owner", guessable: true },
      "Delete a game for good",
      { params: InGame, body: DeleteGame },
      Created,
    ),
    async (request, reply) => {
      if (!(await authenticate(db, { name: callerOf(request).account.name, password: request.body.password })))
        return refuse(reply, { code: "wrong-password", field: "password" });
      return answer(reply, await deleteGame(services, request.params.gameId, request.log));
    },
  );

  api.get("/site/storage", route("owner", "What the site stores, and its limit", {}, StorageUse), () =>
    quota.measure(),
  );

  api.post(
    "/site/storage",
    route("owner", "Set what the site may store", { body: SetStorage }, StorageUse),
    async ({ body }) => {
      await quota.setLimit(body.megabytes);
      return quota.measure();
    },
  );
}
