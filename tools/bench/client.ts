import { randomUUID } from "node:crypto";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { nextAction, type Person, type Table } from "./action.ts";

const agent = new Agent({ keepAlive: true });

function open(url: string, { cookie }: Person, body?: unknown): Promise<IncomingMessage> {
  const writing = { "content-type": "application/json", "idempotency-key": randomUUID() };
  const options = body ? { method: "POST", headers: { cookie, ...writing } } : { headers: { cookie } };
  return new Promise((resolve, reject) => {
    request(url, { agent, ...options }, (response) => {
      if (response.statusCode === 200) resolve(response);
      else text(response).then((why) => reject(new Error(`${url} answered ${response.statusCode}: ${why}`)), reject);
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}

export async function send(url: string, by: Person, body?: unknown): Promise<string> {
  return text(await open(url, by, body));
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

export async function sitAt(url: string, table: Table): Promise<Sitting> {
  const game = `${url}/api/games/${table.gameId}`;
  const readers = await Promise.all(table.people.map(async (by) => new Reader(await open(`${game}/stream`, by))));
  for (const reader of readers) {
    await reader.has(1);
    reader.bytes = 0;
  }
  let actions = 0;
  return {
    async act() {
      const { by, body } = nextAction(table, actions++);
      await send(`${game}/commands/attempt-task`, by, body);
      for (const reader of readers) await reader.has(1 + actions);
    },
    bytesPerReader: () => Math.max(...readers.map(({ bytes }) => bytes)) / actions,
    leave: () => readers.forEach((reader) => void reader.close()),
  };
}
