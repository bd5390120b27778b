import { Away, Visit } from "../../contract/site/away.ts";
import { seatOf } from "../http/access.ts";
import { type App, InGame, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { awayOf } from "./away.ts";
import { noteVisit } from "./visits.ts";

export function visitRoutes(api: App, { games, clock }: Services): void {
  api.post("/games/:gameId/visit", route("reader", "Note that I am here", { params: InGame }, Visit), (request) =>
    games.writeAside(seatOf(request), (look) => noteVisit(look, clock())),
  );

  api.get(
    "/games/:gameId/away",
    route("reader", "What changed for me while I was away", { params: InGame }, Away),
    (request) => games.read(seatOf(request), (look) => awayOf(look, clock())),
  );
}
