import { Readable } from "node:stream";
import { create as attachment } from "content-disposition";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { Id } from "../../contract/common/primitives.ts";
import {
  AddEntry,
  Changed,
  ChangeEntries,
  EditEntry,
  LibraryContents,
  LibraryPage,
  LibraryQuery,
} from "../../contract/library/api.ts";
import { writeLibraryFile } from "../../formats/library/file.ts";
import { callerOf, seatOf } from "../http/access.ts";
import { type App, answer, InGame, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { addEntry, changeEntries, editEntry } from "./changes.ts";
import { contentsOf, ownScope, type Scope, scopeIn, search } from "./search.ts";
import { allEntries } from "./transfer.ts";

const Saved = z.object({ id: Id });

export function libraryRoutes(api: App, services: Services): void {
  ownRoutes(api, services);
  gameRoutes(api, services);
}

function ownRoutes(api: App, { db }: Services): void {
  const idOf = (request: FastifyRequest): string => callerOf(request).account.id;

  api.get(
    "/library",
    route({ access: "account", cost: "search" }, "Search my library", { querystring: LibraryQuery }, LibraryPage),
    (request) => search(db, ownScope(idOf(request)), request.query, request.query.from),
  );

  api.get("/library/contents", route("account", "My library's packs and kinds", {}, LibraryContents), (request) =>
    contentsOf(db, ownScope(idOf(request))),
  );

  api.get(
    "/library/file",
    { config: { access: "account", cost: "file" }, schema: { summary: "My whole library, as a file" } },
    (request, reply) =>
      reply
        .type("application/json")
        .header("content-disposition", attachment("tirada-library.json"))
        .send(Readable.from(writeLibraryFile(allEntries(db, idOf(request))))),
  );

  api.post(
    "/library/add",
    route("account", "Add an entry to my library", { body: AddEntry }, Saved),
    async (request, reply) => answer(reply, await addEntry(db, idOf(request), request.body)),
  );

  api.post(
    "/library/edit",
    route("account", "Edit an entry of my library", { body: EditEntry }, Saved),
    async (request, reply) => answer(reply, await editEntry(db, idOf(request), request.body)),
  );

  api.post(
    "/library/change",
    route(
      { access: "account", cost: "search" },
      "Hide, show or delete entries of my library, or accept their suggestions; the site's owner may also share them",
      { body: ChangeEntries },
      Changed,
    ),
    async (request, reply) => answer(reply, await changeEntries(db, callerOf(request).account, request.body)),
  );
}

function gameRoutes(api: App, { db, games }: Services): void {
  const params = InGame;
  const scopeOf = (request: FastifyRequest): Promise<Scope> => games.read(seatOf(request), scopeIn);

  api.get(
    "/games/:gameId/library",
    route(
      { access: "player", cost: "search" },
      "Search what I may see of the GM's library and of the shared entries",
      { params, querystring: LibraryQuery },
      LibraryPage,
    ),
    async (request) => search(db, await scopeOf(request), request.query, request.query.from),
  );

  api.get(
    "/games/:gameId/library/contents",
    route("player", "The packs and kinds that I may see in this game", { params }, LibraryContents),
    async (request) => contentsOf(db, await scopeOf(request)),
  );
}
