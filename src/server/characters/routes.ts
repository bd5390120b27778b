import { create as attachment } from "content-disposition";
import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { LIMITS } from "../../contract/common/limits.ts";
import { FILE_TOO_LARGE } from "../../contract/common/refusals.ts";
import { Imported, NpcFile, PcFile } from "../../contract/formats/character-file.ts";
import type { GameView } from "../../contract/game/views.ts";
import { npcFile, pcFile } from "../../formats/sheets/own.ts";
import { imports as en } from "../../locales/en/imports.ts";
import { imports as es } from "../../locales/es/imports.ts";
import { viewGame } from "../../table/index.ts";
import { seatOf } from "../http/access.ts";
import { bytesOf, takeBytes } from "../http/body.ts";
import { type App, answer, InGame, type Refused, refuse, responses, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";

export function characterRoutes(api: App, { games }: Services): void {
  const viewOf = (request: FastifyRequest): Promise<GameView> =>
    games.read(seatOf(request), async ({ state, viewer }) => viewGame(state, viewer));

  api.get(
    "/games/:gameId/characters/:characterId/file",
    route(
      "player",
      "A character's file, with what I may see of it",
      { params: InGame.extend({ characterId: z.string() }) },
      PcFile,
    ),
    async (request, reply) => {
      const character = (await viewOf(request)).characters.find(({ id }) => id === request.params.characterId);
      return character ? download(reply, character.name, pcFile(character)) : refuse(reply, { code: "not-found" });
    },
  );

  api.get(
    "/games/:gameId/npcs/:npcId/file",
    route("gm", "An NPC's file", { params: InGame.extend({ npcId: z.string() }) }, NpcFile),
    async (request, reply) => {
      const npc = (await viewOf(request)).npcs.find(({ id }) => id === request.params.npcId);
      return npc ? download(reply, npc.name, npcFile(npc)) : refuse(reply, { code: "not-found" });
    },
  );

  api.register(importRoute);
}

function download<File>(reply: FastifyReply, name: string, file: File | null): File | Refused {
  if (!file) return refuse(reply, { code: "forbidden" });
  // Letters and digits only, so that it names no folder and every system can store it.
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  reply.header("content-disposition", attachment(`${[...words, "tirada"].join("-")}.json`));
  return file;
}

async function importRoute(scope: App): Promise<void> {
  takeBytes(scope, FILE_TOO_LARGE);
  scope.post(
    "/games/:gameId/previews/import",
    {
      config: { access: "player", cost: "file" },
      bodyLimit: LIMITS.fileBytes,
      schema: {
        summary: "What a character file, sent as the body's bytes, would create; it changes nothing",
        params: InGame,
        querystring: z.object({
          language: z.enum(["es", "en"]).default("en").describe("Of the names that the import has to make up."),
        }),
        response: responses(Imported),
      },
    },
    async (request, reply) => {
      // What reads others' files is large, and most days nobody needs it.
      const { readCharacter } = await import("../../formats/sheets/read.ts");
      return answer(reply, readCharacter(bytesOf(request), { es, en }[request.query.language].field.recoveryRoll));
    },
  );
}
