import { randomUUID } from "node:crypto";
import { Agent, type IncomingMessage, request } from "node:http";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import type { CommandInput, CommandName } from "../../src/contract/game/commands.ts";
import type { GameView } from "../../src/contract/game/views.ts";
import type { Done, Game } from "../../src/contract/site/api.ts";
import { gmOf, nextAction, type Person, type Table } from "./action.ts";

const agent = new Agent({ keepAlive: true });

/** What Chromium sends, but for zstd, which Node 20 cannot read. */
const BROWSER = { "accept-encoding": "gzip, deflate, br" };

/** By default Node goes to another thread and back for every 16 kB that it inflates, which would be timed as the server's. */
const AT_ONCE = { chunkSize: 1024 * 1024 };

/** As the site asks for it. */
export const STREAM = "/stream?heartbeat=event&compact=true";

/** A `body` of null is a POST that has none. A request `asBrowser` has a connection to itself, so its bytes can be counted. */
function open(url: string, { cookie }: Person, body?: unknown, asBrowser = false): Promise<IncomingMessage> {
  const writing = body ? { "content-type": "application/json", "idempotency-key": randomUUID() } : {};
  const headers = { cookie, ...writing, ...(asBrowser && BROWSER) };
  const options = { method: body === undefined ? "GET" : "POST", headers, agent: !asBrowser && agent };
  return new Promise((resolve, reject) => {
    request(url, options, (response) => {
      if (response.statusCode === 200) resolve(response);
      else text(response).then((why) => reject(new Error(`${url} answered ${response.statusCode}: ${why}`)), reject);
    })
      .on("error", reject)
      .end(body ? JSON.stringify(body) : undefined);
  });
}

export async function send(url: string, by: Person, body?: unknown): Promise<string> {
  return text(await open(url, by, body));
}

/** The answer, or a stream's first message, and the bytes that it took on the wire with its headers. */
export async function receive(url: string, by: Person, body?: unknown): Promise<{ body: Buffer; bytes: number }> {
  const response = await open(url, by, body, true);
  const { socket, headers } = response;
  const encoding = headers["content-encoding"];
  const plain: Readable = encoding
    ? response.pipe(encoding === "br" ? createBrotliDecompress(AT_ONCE) : createUnzip(AT_ONCE))
    : response;
  const isStream = headers["content-type"]?.startsWith("text/event-stream");
  const chunks: Buffer[] = [];
  for await (const chunk of plain) {
    chunks.push(chunk);
    // JSON holds no line's end, so the first is that of the message.
    if (isStream && chunk.includes("\n")) break;
  }
  const bytes = socket.bytesRead;
  response.destroy();
  return { body: Buffer.concat(chunks), bytes };
}

/** One game's part of the API. Whoever is not named is the GM. */
export interface GameApi {
  readonly table: Table;
  get(path: string, by?: Person): Promise<string>;
  view(): Promise<GameView>;
  does<Name extends CommandName>(name: Name, input: CommandInput<Name>, by?: Person): Promise<Done>;
}

export function apiOf(url: string, table: Table): GameApi {
  const game = `${url}/api/games/${table.gameId}`;
  const get: GameApi["get"] = (path, by = gmOf(table)) => send(`${game}${path}`, by);
  return {
    table,
    get,
    view: async () => (JSON.parse(await get("")) as Game).view,
    does: async (name, input, by = gmOf(table)) => JSON.parse(await send(`${game}/commands/${name}`, by, input)),
  };
}

/** Counts a stream's messages without parsing them, so that the client is not what is measured. */
class Reader {
  bytes = 0;
  #messages = 0;
  #arrived = (): void => {};
  readonly #response: IncomingMessage;

  constructor(response: IncomingMessage) {
    this.#response = response;
    let pending = "";
    response.setEncoding("latin1").on("data", (chunk: string) => {
      const frames = (pending + chunk).split("\n\n");
      pending = frames.pop() ?? "";
      this.bytes += chunk.length;
      this.#messages += frames.filter((frame) => frame.startsWith("data:")).length;
      this.#arrived();
    });
  }

  async has(messages: number): Promise<void> {
    while (this.#messages < messages) {
      await new Promise<void>((resolve) => {
        this.#arrived = resolve;
      });
    }
  }

  close(): void {
    this.#response.destroy();
  }
}

/** A game with everyone's stream open. */
export interface Sitting {
  /** One request, awaited until it is answered and every reader has it. */
  act(): Promise<void>;
  /** The mean over its actions, for the reader who got most. */
  bytesPerReader(): number;
  leave(): void;
}

/** With `effort`, each action is paid for from a Pool, so only a few can be taken. */
export async function sitAt(url: string, table: Table, effort = 0): Promise<Sitting> {
  const game = `${url}/api/games/${table.gameId}`;
  const readers = await Promise.all(table.people.map(async (by) => new Reader(await open(`${game}${STREAM}`, by))));
  for (const reader of readers) {
    await reader.has(1);
    reader.bytes = 0;
  }
  let actions = 0;
  return {
    async act() {
      const { by, body } = nextAction(table, actions++, effort);
      await send(`${game}/commands/attempt-task`, by, body);
      for (const reader of readers) await reader.has(1 + actions);
    },
    bytesPerReader: () => Math.max(...readers.map(({ bytes }) => bytes)) / actions,
    leave: () => readers.forEach((reader) => void reader.close()),
  };
}

/** Does some work while everyone at these tables has a stream open. */
export async function whileSeated<Value>(
  url: string,
  tables: readonly Table[],
  work: (sittings: readonly Sitting[]) => Promise<Value>,
): Promise<Value> {
  const sittings: Sitting[] = [];
  for (const table of tables) sittings.push(await sitAt(url, table));
  return work(sittings).finally(() => sittings.forEach(({ leave }) => void leave()));
}
