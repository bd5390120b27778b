import type { Server, ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";

const LOOK_EVERY_MS = 20;

/** Returns the way to stop accepting and to wait, for at most `patience` ms, until what is under way is answered. */
export function drainer(server: Server): (patience: number) => Promise<void> {
  const underWay = new Set<ServerResponse>();
  let draining = false;

  server.prependListener("request", (_request, response) => {
    underWay.add(response);
    response.on("close", () => underWay.delete(response));
    if (draining) makeLast(response);
  });

  return async (patience) => {
    const deadline = performance.now() + patience;
    draining = true;
    server.close();
    for (const response of underWay) makeLast(response);
    // Looked at again and again, because a request that is under way may yet turn out to be a stream.
    while ([...underWay].some(ends) && performance.now() < deadline) await setTimeout(LOOK_EVERY_MS);
  };
}

function makeLast(response: ServerResponse): void {
  if (!response.headersSent) response.setHeader("connection", "close");
}

const endless = new WeakSet<ServerResponse>();

/** An event stream never ends by itself. It stays open to the last, to carry what the other requests change. */
export function markEndless(response: ServerResponse): void {
  endless.add(response);
}

function ends(response: ServerResponse): boolean {
  return !endless.has(response);
}
