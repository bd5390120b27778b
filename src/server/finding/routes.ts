import {
  Hits,
  Notes,
  Rolls,
  RollsQuery,
  SavedNotes,
  SearchQuery,
  WorldHits,
  WorldQuery,
} from "../../contract/site/finding.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { notesOf, saveNotes } from "./notes.ts";
import { rolls, search } from "./search.ts";
import { searchWorld } from "./world.ts";

export function findingRoutes(api: App, services: Services): void {
  const { db } = services;
  const params = InGame;

  api.get(
    "/games/:gameId/search",
    route({ access: "reader", cost: "search" }, "Search what I may read", { params, querystring: SearchQuery }, Hits),
    async (request, reply) => answer(reply, await search(services, seatOf(request), request.query)),
  );

  api.get(
    "/games/:gameId/search/world",
    route(
      { access: "reader", cost: "search" },
      "Search the pages, NPCs and items that I know, and my notes",
      { params, querystring: WorldQuery },
      WorldHits,
    ),
    async (request, reply) => answer(reply, await searchWorld(services, seatOf(request), request.query)),
  );

  api.get(
    "/games/:gameId/rolls",
    route("reader", "The rolls that I may see", { params, querystring: RollsQuery }, Rolls),
    async (request, reply) => answer(reply, await rolls(services, seatOf(request), request.query)),
  );

  api.get("/games/:gameId/notes", route("reader", "My private notes", { params }, Notes), (request) =>
    notesOf(db, seatOf(request)),
  );

  api.post(
    "/games/:gameId/notes",
    route("reader", "Save my private notes", { params, body: Notes }, SavedNotes),
    (request) => saveNotes(db, seatOf(request), request.body),
  );
}
