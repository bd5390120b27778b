import { listen } from "../db/notices.ts";
import type { Services } from "../http/services.ts";
import type { App } from "../http/types.ts";
import { dropSignedOut } from "./signed-out.ts";

/** Brings to this process's streams what the others do, from before it listens until it closes. */
export function followPeers(app: App, services: Services, url: string): void {
  const { log } = app;
  const { games, streams } = services;
  /** Changes wait for it, so that a session that has ended is told nothing that came after. */
  let sessionsChecked = Promise.resolve();

  // What cannot be found out ends the streams concerned. Their pages reconnect, and so are checked and caught up.

  function checkSessions(accountId?: string): void {
    sessionsChecked = sessionsChecked.then(async () => {
      const sessionIds = streams.sessionIds(accountId);
      await dropSignedOut(services, sessionIds).catch((error: unknown) => {
        log.error({ err: error }, "sessions could not be checked");
        streams.endSessions(sessionIds);
      });
    });
  }

  async function catchUp(gameId: string, version?: number): Promise<void> {
    await sessionsChecked;
    await games.catchUp(gameId, version).catch((error: unknown) => {
      log.error({ err: error, gameId }, "live update failed");
      streams.dismiss(gameId);
    });
  }

  async function catchUpWithAll(): Promise<void> {
    checkSessions();
    // One by one, which leaves the pool's other connections to requests.
    for (const gameId of streams.gameIds()) await catchUp(gameId);
  }

  let stop: (() => Promise<void>) | undefined;
  app.addHook("onClose", async () => stop?.());
  app.addHook("onReady", async () => {
    stop = await listen(url, {
      hear: (notice) =>
        "gameId" in notice ? void catchUp(notice.gameId, notice.version) : checkSessions(notice.signedOut),
      resume: () => void catchUpWithAll(),
      // Only the message: the driver's error can hold its connection's settings.
      fail: (error) => log.warn({ reason: (error as Error).message }, "not hearing from the other processes"),
    });
  });
}
