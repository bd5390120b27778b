import { z } from "zod";
import { Accounts, Created } from "../../contract/site/api.ts";
import { DeleteGame, SetStorage, SiteGames, StorageUse, Suspension } from "../../contract/site/owner.ts";
import { authenticate, listAccounts } from "../accounts/accounts.ts";
import { callerOf } from "../http/access.ts";
import { type App, answer, InGame, refuse, responses } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { createWeigher, deleteGame, listGames } from "./games.ts";
import { setSuspended } from "./suspension.ts";

export function ownerRoutes(api: App, services: Services): void {
  const { db, quota } = services;
  const config = { access: "owner" } as const;
  const weigh = createWeigher(db);

  api.post(
    "/accounts/:accountId/suspension",
    {
      config,
      schema: {
        summary: "Suspend an account, or let it back in",
        params: z.object({ accountId: z.string() }),
        body: Suspension,
        response: responses(Accounts),
      },
    },
    async ({ params, body }, reply) =>
      answer(reply, (await setSuspended(services, params.accountId, body.suspended)) ?? (await listAccounts(db))),
  );

  api.get(
    "/site/games",
    { config, schema: { summary: "Every game, with what it stores", response: responses(SiteGames) } },
    async () => ({ games: await listGames(services, weigh) }),
  );

  api.post(
    "/site/games/:gameId/delete",
    {
      config: { ...config, guessable: true },
      schema: { summary: "Delete a game for good", params: InGame, body: DeleteGame, response: responses(Created) },
    },
    async (request, reply) => {
      if (!(await authenticate(db, { name: callerOf(request).account.name, password: request.body.password })))
        return refuse(reply, { code: "wrong-password", field: "password" });
      return answer(reply, await deleteGame(services, request.params.gameId, request.log));
    },
  );

  const response = responses(StorageUse);
  api.get("/site/storage", { config, schema: { summary: "What the site stores, and its limit", response } }, () =>
    quota.measure(),
  );

  api.post(
    "/site/storage",
    { config, schema: { summary: "Set what the site may store", body: SetStorage, response } },
    async ({ body }) => {
      await quota.setLimit(body.megabytes);
      return quota.measure();
    },
  );
}
