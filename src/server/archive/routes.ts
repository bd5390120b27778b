import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { create as attachment } from "content-disposition";
import type { FastifyBaseLogger, FastifyReply } from "fastify";
import { z } from "zod";
import { PIECE_BYTES } from "../../contract/common/limits.ts";
import { isRefusal } from "../../contract/common/refusals.ts";
import { Created } from "../../contract/site/api.ts";
import { OfImport, StartImport } from "../../contract/site/archive.ts";
import { callerOf, seatOf } from "../http/access.ts";
import { bytesOf, takeBytes } from "../http/body.ts";
import { type App, answer, InGame, refuse, responses, route } from "../http/routes.ts";
import type { Services } from "../http/services.ts";
import { exportLines } from "./export.ts";
import { runImport } from "./import.ts";
import { advanceImport, receivePiece, startImport } from "./staging.ts";

/** Without it, nginx would hold the answer back until it is whole. */
const UNBUFFERED = { "x-accel-buffering": "no" };

/** Each holds a part of its game in memory for as long as its reader takes. */
const EXPORTS_AT_ONCE = 2;
const CHUNK_LENGTH = 64 * 1024;

export function archiveRoutes(api: App, services: Services): void {
  const exports = new Map<Readable, string>();

  /** Past the limit it ends the account's oldest export rather than refuse the new one: that reader may be long gone. */
  function noteExport(accountId: string, file: Readable): void {
    exports.set(file, accountId);
    file.once("close", () => exports.delete(file));
    const theirs = [...exports.keys()].filter((each) => exports.get(each) === accountId);
    for (const old of theirs.slice(0, -EXPORTS_AT_ONCE)) old.destroy();
  }

  api.get(
    "/games/:gameId/export",
    {
      config: { access: "gm", cost: "file" },
      schema: { summary: "The whole game, as gzipped lines of JSON", params: InGame },
    },
    (request, reply) => {
      // A failure ends the stream, and Fastify then breaks the connection.
      const seat = seatOf(request);
      const file = pipeline(Readable.from(inChunks(exportLines(services, seat))), createGzip(), () => {});
      noteExport(seat.accountId, file);
      const headers = { ...UNBUFFERED, "content-disposition": attachment("game.tirada") };
      return reply.type("application/gzip").headers(headers).send(file);
    },
  );

  const config = { access: "account" } as const;
  const response = responses(Created);

  api.post(
    "/imports",
    route(
      { access: "account", cost: "file" },
      "Start importing a game, in place of any unfinished",
      { body: StartImport },
      Created,
    ),
    async (request, reply) =>
      answer(reply, await startImport(services, callerOf(request).account.id, request.body.bytes)),
  );

  api.register(async (scope: App) => {
    takeBytes(scope, { code: "too-large" });
    const params = OfImport.extend({ number: z.coerce.number().int().min(0) });
    const summary = "A megabyte of the file, or the rest of it, sent as the body's bytes";
    scope.post(
      "/imports/:gameId/pieces/:number",
      { config, bodyLimit: PIECE_BYTES, schema: { summary, params, response } },
      async (request, reply) =>
        answer(reply, await receivePiece(services, callerOf(request).account.id, request.params, bytesOf(request))),
    );
  });

  api.post(
    "/imports/:gameId/finish",
    { config, schema: { summary: "Make the game, reporting progress and outcome as lines of JSON", params: OfImport } },
    async (request, reply) => {
      const { account } = callerOf(request);
      const { gameId } = request.params;
      const stage = { game_id: gameId, account_id: account.id, status: "receiving" } as const;
      const file = await advanceImport(services, stage, async (_, bytes) => ({ gameId, bytes }), "reading");
      if (isRefusal(file)) return refuse(reply, file);
      return sendReports(reply, runImport(services, account, file));
    },
  );
}

/** Each write to gzip is a trip to another thread, which costs more than a short line does. */
async function* inChunks(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = "";
  for await (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

/** Answers with each report as it comes, as a line of JSON. */
export function sendReports(reply: FastifyReply, reports: AsyncIterable<object>): FastifyReply {
  return reply
    .type("application/x-ndjson")
    .headers(UNBUFFERED)
    .send(Readable.from(asLines(reports, reply.log)));
}

async function* asLines(reports: AsyncIterable<object>, log: FastifyBaseLogger): AsyncGenerator<string> {
  const line = (report: object): string => `${JSON.stringify(report)}\n`;
  try {
    for await (const report of reports) yield line(report);
  } catch (error) {
    log.error({ err: error }, "import failed");
    yield line({ code: "server-error" });
  }
}
