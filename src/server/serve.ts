import { type AddressInfo, isIPv6 } from "node:net";
import { sweepDeadlines } from "./deadlines/sweep.ts";
import type { App } from "./http/types.ts";
import type { Services } from "./services.ts";
import { SECOND } from "./time.ts";

export interface Serving {
  /** Where a browser on this machine finds it. */
  readonly url: string;
  /** Does now what is otherwise done every second: applies the defaults that are due, and sends heartbeats. */
  sweep(): Promise<void>;
  /** Ends open streams too, and closes the database. */
  close(): Promise<void>;
}

/** Catches up with the deadlines, then listens. If it cannot, it leaves nothing open. */
export async function serve(app: App, services: Services, port: number, host: string): Promise<Serving> {
  let timer: NodeJS.Timeout | undefined;
  let sweeping: Promise<void> | undefined;

  async function sweep(): Promise<void> {
    services.streams.tick(services.clock());
    await sweepDeadlines(services, app.log);
  }

  async function close(): Promise<void> {
    clearInterval(timer);
    await app.close();
    await sweeping;
    await services.db.destroy();
  }

  try {
    await sweep();
    await app.listen({ port, host });
  } catch (error) {
    await close();
    throw error;
  }

  timer = setInterval(() => {
    sweeping ??= sweep()
      .catch((error: unknown) => app.log.error({ err: error }, "sweep failed"))
      .finally(() => {
        sweeping = undefined;
      });
  }, SECOND);
  return { url: `http://${reachable(host)}:${(app.server.address() as AddressInfo).port}`, sweep, close };
}

function reachable(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}
