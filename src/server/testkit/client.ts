import { randomUUID } from "node:crypto";
import { type IncomingHttpHeaders, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import { Stream } from "./stream.ts";

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: ReturnType<typeof JSON.parse>;
}

type Headers = Record<string, string | undefined>;

/** One device: real HTTP with its own cookie. A header given as undefined is left out. */
export class Client {
  cookie: string | undefined;
  readonly #site: { readonly url: string };

  constructor(site: { readonly url: string }) {
    this.#site = site;
  }

  get(path: string, headers?: Headers): Promise<Answer> {
    return this.send("GET", path, undefined, headers);
  }

  post(path: string, body?: unknown, headers?: Headers): Promise<Answer> {
    return this.send("POST", path, JSON.stringify(body), headers);
  }

  delete(path: string): Promise<Answer> {
    return this.send("DELETE", path);
  }

  async send(method: string, path: string, payload?: string | Buffer, headers?: Headers): Promise<Answer> {
    return answerOf(await this.open(method, path, payload, headers));
  }

  /** Resolves once the first message has come. A `compact` one is asked for as the site does. */
  async stream(gameId: string, compact = false): Promise<Stream> {
    const path = `/api/games/${gameId}/stream${compact ? "?compact=true" : ""}`;
    const stream = new Stream(await this.open("GET", path, undefined, { "accept-encoding": "gzip" }));
    await stream.until(() => stream.messages.length > 0);
    return stream;
  }

  open(method: string, path: string, payload?: string | Buffer, extra?: Headers): Promise<IncomingMessage> {
    const all = {
      cookie: this.cookie,
      "content-type": payload && "application/json",
      ...(method === "GET" ? {} : { origin: this.#site.url, "idempotency-key": randomUUID() }),
      ...extra,
    };
    const headers = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
    return new Promise((resolve, reject) => {
      request(this.#site.url + path, { method, headers }, (response) => {
        this.cookie = response.headers["set-cookie"]?.at(-1)?.split(";")[0] ?? this.cookie;
        resolve(response);
      })
        .on("error", reject)
        .end(payload);
    });
  }
}

export async function answerOf(response: IncomingMessage): Promise<Answer> {
  const content = await text(response);
  const json = content !== "" && response.headers["content-type"]?.startsWith("application/json");
  return { status: response.statusCode ?? 0, headers: response.headers, body: json ? JSON.parse(content) : content };
}

/** The body of an answer that must have succeeded. */
export async function ok(pending: Promise<Answer>): Promise<Answer["body"]> {
  const { status, body } = await pending;
  if (status !== 200) throw new Error(`Refused with ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** The status and code of an answer, such as `404 not-found`, or just `200`. */
export async function verdict(pending: Promise<Answer> | Answer): Promise<string> {
  const { status, body } = await pending;
  return status === 200 ? "200" : `${status} ${body.code}`;
}

export function tokenOf(url: string | null): string {
  return new URL(url ?? "").hash.slice(1);
}
