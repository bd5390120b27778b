// The least that a durable, live action can cost: a bare route that validates, commits one row and fans it out.
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import Fastify from "fastify";
import { openSqlite } from "../../src/server/db/addon.ts";

const db = openSqlite(join(process.argv[2] ?? ".", "floor.db"));
db.pragma("journal_mode = WAL");
db.pragma("synchronous = FULL");
db.exec("create table actions (game_id text, body text)");
const insert = db.prepare("insert into actions values (?, ?)");
const readers = new Map<string, ServerResponse[]>();

const TEXTS = ["sceneId", "characterId", "npcId", "title", "stat", "narration"];
const body = {
  type: "object",
  required: TEXTS,
  properties: Object.fromEntries(TEXTS.map((name) => [name, { type: "string", maxLength: 5_000 }])),
};

const app = Fastify();
app.get<{ Params: { id: string } }>("/api/games/:id/stream", ({ params }, reply) => {
  reply.hijack().raw.writeHead(200, { "content-type": "text/event-stream" }).write("data: {}\n\n");
  readers.set(params.id, [...(readers.get(params.id) ?? []), reply.raw]);
});
app.post<{ Params: { id: string } }>("/api/games/:id/commands/attempt-task", { schema: { body } }, async (request) => {
  const text = JSON.stringify(request.body);
  insert.run(request.params.id, text);
  for (const reader of readers.get(request.params.id) ?? []) reader.write(`data: ${text}\n\n`);
  return {};
});
console.log(await app.listen({ port: 0, host: "127.0.0.1" }));
