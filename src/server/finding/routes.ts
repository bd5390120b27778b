import { Hits, Notes, Rolls, RollsQuery, SavedNotes, SearchQuery } from "../../contract/site/finding.ts";
import { seatOf } from "../http/access.ts";
import { type App, answer, InGame, responses } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { notesOf, saveNotes } from "./notes.ts";
import { rolls, search } from "./search.ts";

export function findingRoutes(api: App, { db, games }: Services): void {
  const config = { access: "player" } as const;
  const params = InGame;

  api.get(
    "/games/:gameId/search",
    {
      config: { ...config, cost: "search" },
      schema: { summary: "Search what I may read", params, querystring: SearchQuery, response: responses(Hits) },
    },
    async (request, reply) => answer(reply, await games.read(seatOf(request), (look) => search(look, request.query))),
  );

  api.get(
    "/games/:gameId/rolls",
    {
      config,
      schema: { summary: "The rolls that I may see", params, querystring: RollsQuery, response: responses(Rolls) },
    },
    async (request, reply) => answer(reply, await games.read(seatOf(request), (look) => rolls(look, request.query))),
  );

  api.get(
    "/games/:gameId/notes",
    { config, schema: { summary: "My private notes", params, response: responses(Notes) } },
    (request) => notesOf(db, seatOf(request)),
  );

  api.post(
    "/games/:gameId/notes",
    { config, schema: { summary: "Save my private notes", params, body: Notes, response: responses(SavedNotes) } },
    (request) => saveNotes(db, seatOf(request), request.body),
  );
}
