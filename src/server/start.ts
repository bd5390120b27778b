import type { Dice } from "../table/index.ts";
import { createSetupLink } from "./accounts/accounts.ts";
import { type AppOptions, buildApp } from "./app.ts";
import { fairDie } from "./common/random.ts";
import type { Clock } from "./common/time.ts";
import { lockStorage, openStorage, type Storage } from "./db/open.ts";
import type { Couriers } from "./http/services.ts";
import { followPeers } from "./live/peers.ts";
import { type Serving, serve } from "./serve.ts";
import { createServices } from "./services.ts";

export interface ServerOptions extends AppOptions, Couriers, Storage {
  /** 0 picks a free one. */
  readonly port: number;
  readonly host: string;
  /** The address that people use. It decides links, the origin allowed to write, and the cookie's flags. */
  readonly url?: string | undefined;
  /** Streams that one account may have open in this process. */
  readonly streamLimit?: number | undefined;
  /** For tests. No setting or request reaches these three. */
  readonly clock?: Clock | undefined;
  /** Whether a leap of that clock while the server runs is an outage, as one of the real clock is, or time that was served. */
  readonly leaps?: "served" | "lost" | undefined;
  readonly dice?: Dice | undefined;
}

export interface Server extends Serving {
  /** A fresh link that creates the owner, while there is none. */
  readonly setupUrl: string | null;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const unlock = lockStorage(options);
  try {
    const server = await start(options);
    return { ...server, close: (patience) => server.close(patience).finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

async function start(options: ServerOptions): Promise<Server> {
  const { port, host, streamLimit, clock = Date.now, dice = fairDie } = options;
  const origin = options.url === undefined ? null : new URL(options.url).origin;
  const https = origin?.startsWith("https:") ?? false;
  // The prefix stops a sibling domain from planting a session, and browsers allow it only over HTTPS.
  const address = { origin, https, cookieName: https ? "__Host-tirada" : "tirada" };

  const services = createServices(await openStorage(options), clock, dice, options, streamLimit);
  const app = await buildApp({ ...services, address, seats: [] }, options);
  followPeers(app, services, options);
  const serving = await serve(app, services, port, host, options.clock !== undefined && options.leaps !== "lost");
  const url = origin ?? serving.url;
  // Only once listening, so that a second start on a busy port does not revoke the first one's link.
  return { ...serving, url, setupUrl: await createSetupLink(services, url) };
}
