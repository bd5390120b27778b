import { z } from "zod";
import { Codex, CodexQuery, PageList, PageView, SecretPages } from "../../contract/codex/page.ts";
import { secretPageIds, viewPages } from "../../table/index.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { codexAfter, pageFor } from "./pages.ts";

const OfPage = InGame.extend({ pageId: z.string() });

export function codexRoutes(api: App, { games }: Services): void {
  api.get(
    "/games/:gameId/pages",
    route("reader", "The pages of the codex that I know of", { params: InGame }, PageList),
    (request) => games.read(seatOf(request), async ({ state, viewer }) => ({ pages: viewPages(state, viewer) })),
  );

  api.get(
    "/games/:gameId/secret-pages",
    route("gm", "The pages that not everyone knows of", { params: InGame }, SecretPages),
    (request) => games.read(seatOf(request), async ({ state, viewer }) => ({ ids: secretPageIds(state, viewer) })),
  );

  api.get(
    "/games/:gameId/pages/:pageId",
    route("reader", "What I may read of a page, and where it appears", { params: OfPage }, PageView),
    async ({ params }, reply) =>
      answer(reply, await games.read(seatOf(reply.request), (look) => pageFor(look, params.pageId))),
  );

  api.get(
    "/games/:gameId/codex",
    route(
      "reader",
      "All that I may read of the codex, some pages at a time",
      { params: InGame, querystring: CodexQuery },
      Codex,
    ),
    async ({ query }, reply) =>
      answer(reply, await games.read(seatOf(reply.request), (look) => codexAfter(look, query.after))),
  );
}
