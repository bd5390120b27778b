import { type AddressInfo, isIPv6 } from "node:net";
import { announceTurns } from "./alerts/announce.ts";
import { batchAlerts } from "./alerts/batch.ts";
import { deliverLetters } from "./alerts/deliver.ts";
import { sweepDiscarded } from "./archive/discard.ts";
import { SECOND } from "./common/time.ts";
import { createTimekeeper } from "./deadlines/sweep.ts";
import { drainer } from "./http/drain.ts";
import type { App } from "./http/routes.ts";
import type { Services } from "./http/services.ts";
import { leftoverEraser } from "./store/relay.ts";
import { fileWords } from "./store/words.ts";
import { tidier } from "./tidy.ts";

/** How long stopping waits for a mail that is on its way. */
const LAST_MAIL = 15 * SECOND;

export interface Serving {
  /** Where a browser on this machine finds it. */
  readonly url: string;
  /** Does now what is otherwise done every second: applies the defaults that are due, and sends heartbeats and alerts. */
  sweep(): Promise<void>;
  /** Stops accepting, gives the requests under way `patience` ms to finish, ends all else, and closes the database. */
  close(patience?: number): Promise<void>;
}

/**
 * Listens, and gives back the time for which the site was down. If it cannot, it leaves nothing open. `skipsServed` is
 * for a test's clock: see deadlines/pulse.ts.
 */
export async function serve(
  app: App,
  services: Services,
  port: number,
  host: string,
  skipsServed = false,
): Promise<Serving> {
  const timekeeper = createTimekeeper(services, app.log, skipsServed);
  const time = chore(app, timekeeper.keepTime);
  // A deadline set after the clock has jumped must not be moved with those that were set before.
  app.addHook("preHandler", async ({ method }) => {
    if (method === "POST" && timekeeper.isBehind()) await time.idle().then(time.run);
  });
  // Each chore runs one at a time and apart from the others, so that a slow mail server holds up no deadline.
  const deadlines = chore(app, async () => {
    services.streams.tick(services.clock());
    await time.run();
    await timekeeper.sweep();
  });
  const stopSending = new AbortController();
  const chores = [
    time,
    deadlines,
    chore(app, () => batchAlerts(services, app.log)),
    chore(app, () => deliverLetters(services, "push", app.log, stopSending.signal)),
    chore(app, () => deliverLetters(services, "mail", app.log, stopSending.signal)),
    chore(app, () => announceTurns(services, app.log, stopSending.signal)),
    chore(app, () => sweepDiscarded(services)),
    chore(app, () => fileWords(services.db)),
    chore(app, () => services.games.outline()),
    chore(app, tidier(services)),
    chore(app, leftoverEraser(services.db, services.clock)),
  ];
  const drain = drainer(app.server);
  let timer: NodeJS.Timeout | undefined;

  async function sweep(): Promise<void> {
    for (const { idle, run } of chores) await idle().then(run);
  }

  async function close(patience = 0): Promise<void> {
    clearInterval(timer);
    await drain(patience);
    await app.close();
    const cutOff = setTimeout(() => stopSending.abort(), LAST_MAIL);
    await Promise.all(chores.map(({ idle }) => idle()));
    clearTimeout(cutOff);
    if (timer) await time.run();
    await chore(app, () => services.games.outline(0)).run();
    await services.db.destroy();
  }

  try {
    await app.listen({ port, host });
    // Only once listening, or a server that keeps failing to start would count as serving, and deadlines would run.
    await deadlines.run();
  } catch (error) {
    await close();
    throw error;
  }

  timer = setInterval(() => {
    for (const { run } of chores) void run();
  }, SECOND);
  return { url: `http://${reachable(host)}:${(app.server.address() as AddressInfo).port}`, sweep, close };
}

/** `run` starts the work unless it is already running, and `idle` waits for it. A failure is only logged. */
function chore(app: App, work: () => Promise<unknown>): Record<"run" | "idle", () => Promise<unknown>> {
  let running: Promise<unknown> | undefined;
  return {
    run: () => {
      running ??= work()
        .catch((error: unknown) => app.log.error({ err: error }, "sweep failed"))
        .finally(() => {
          running = undefined;
        });
      return running;
    },
    idle: async () => running,
  };
}

function reachable(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}
