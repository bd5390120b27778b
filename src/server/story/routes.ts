import type { FastifyReply } from "fastify";
import { z } from "zod";
import type { Refusal } from "../../contract/common/refusals.ts";
import { EntryView } from "../../contract/game/entries.ts";
import { Entries, History, MarkRead, Page, PageQuery, Unread, UnreadCounts } from "../../contract/site/api.ts";
import { Stretch, StretchQuery } from "../../contract/site/archive.ts";
import { Latest } from "../../contract/site/away.ts";
import { viewEntry } from "../../table/index.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, InScene, type Refused, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { findVisible } from "../store/entries.ts";
import type { Look } from "../store/seats.ts";
import { latestOf } from "./latest.ts";
import { historyOf, pageOf, pinnedIn, stretchOf } from "./pages.ts";
import { markRead, unreadByScene } from "./unread.ts";

const OfEntry = InGame.extend({ entryId: z.string() });

export function storyRoutes(api: App, { games }: Services): void {
  async function read<Body extends object>(
    reply: FastifyReply,
    work: (look: Look) => Promise<Body | Refusal>,
  ): Promise<Body | Refused> {
    return answer(reply, await games.read(seatOf(reply.request), work));
  }

  api.get(
    "/games/:gameId/scenes/:sceneId/entries",
    route("reader", "A page of a scene", { params: InScene, querystring: PageQuery }, Page),
    ({ params, query }, reply) => read(reply, (look) => pageOf(look, params.sceneId, query)),
  );

  const summary = "Up to ten pages of a scene, going back";
  api.get(
    "/games/:gameId/scenes/:sceneId/stretch",
    route("reader", summary, { params: InScene, querystring: StretchQuery }, Stretch),
    async ({ params, query }, reply) =>
      answer(reply, await stretchOf(games, seatOf(reply.request), params.sceneId, query.before)),
  );

  api.get(
    "/games/:gameId/scenes/:sceneId/pinned",
    route("reader", "A scene's pinned posts", { params: InScene }, Entries),
    ({ params }, reply) => read(reply, (look) => pinnedIn(look, params.sceneId)),
  );

  api.post(
    "/games/:gameId/scenes/:sceneId/read",
    route("reader", "Mark a run of a scene's entries as read", { params: InScene, body: MarkRead }, Unread),
    async ({ params, body }, reply) =>
      answer(reply, await games.writeAside(seatOf(reply.request), (look) => markRead(look, params.sceneId, body))),
  );

  api.get(
    "/games/:gameId/latest",
    route("reader", "The latest post, and where I stopped reading in its scene", { params: InGame }, Latest),
    (_, reply) => read(reply, latestOf),
  );

  api.get(
    "/games/:gameId/unread",
    route("reader", "My unread counts, by scene", { params: InGame }, UnreadCounts),
    (_, reply) => read(reply, async (look) => ({ unread: await unreadByScene(look) })),
  );

  api.get(
    "/games/:gameId/entries/:entryId",
    route("reader", "One post or card", { params: OfEntry }, EntryView),
    ({ params }, reply) =>
      read<EntryView>(reply, async (look) => {
        const entry = await findVisible(look, params.entryId);
        return entry ? viewEntry(entry, look.viewer) : { code: "not-found" };
      }),
  );

  api.get(
    "/games/:gameId/entries/:entryId/history",
    route("player", "A post's earlier texts, for whoever holds its voice and the GM", { params: OfEntry }, History),
    ({ params }, reply) => read(reply, (look) => historyOf(look, params.entryId)),
  );
}
