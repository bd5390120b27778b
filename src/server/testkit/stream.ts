import { EventEmitter, once } from "node:events";
import type { IncomingMessage } from "node:http";
import { createGunzip } from "node:zlib";
import type { StreamMessage } from "../../contract/site/api.ts";

/** Collects a game's server-sent events. */
export class Stream {
  readonly messages: StreamMessage[] = [];
  heartbeats = 0;
  ended = false;
  readonly response: IncomingMessage;
  readonly #news = new EventEmitter();

  constructor(response: IncomingMessage) {
    this.response = response;
    let pending = "";
    const plain = response.headers["content-encoding"] ? response.pipe(createGunzip()) : response;
    plain.setEncoding("utf8").on("data", (chunk: string) => {
      const frames = (pending + chunk).split("\n\n");
      pending = frames.pop() ?? "";
      for (const frame of frames) {
        if (frame.startsWith(":")) this.heartbeats += 1;
        else this.messages.push(JSON.parse(frame.slice("data: ".length)));
      }
      this.#news.emit("news");
    });
    response.on("close", () => {
      this.ended = true;
      this.#news.emit("news");
    });
  }

  async until(done: () => boolean): Promise<void> {
    while (!done()) {
      if (this.ended) throw new Error("The stream ended");
      await once(this.#news, "news");
    }
  }

  /** Events come in order, so once this one is here, so is all that was sent before it. */
  untilEntry(entryId: string): Promise<void> {
    return this.until(() => this.addedIds().includes(entryId));
  }

  addedIds(): string[] {
    return this.messages.flatMap((message) =>
      message.type === "update" ? (message.update.added ?? []).map(({ id }) => id) : [],
    );
  }
}
