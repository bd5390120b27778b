import { listen } from "../db/notices.ts";
import type { Storage } from "../db/open.ts";
import type { App } from "../http/routes.ts";
import type { Services } from "../http/services.ts";

/** Passes on to this process's streams what other processes do, for as long as the app is open. */
export function followPeers(app: App, services: Services, storage: Storage): void {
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
    stop = await listen(storage, {
      hear: (notice) =>
        "gameId" in notice ? void catchUp(notice.gameId, notice.version) : checkSessions(notice.signedOut),
      resume: () => void catchUpWithAll(),
      // Only the message: the driver's error can hold its connection's settings.
      fail: (error) => log.warn({ reason: (error as Error).message }, "not hearing from the other processes"),
    });
  });
}

/** Well within what a database lets a statement bind. */
const AT_ONCE = 1_000;

/** Ends the streams of those of these sessions that no longer exist. */
export async function dropSignedOut({ db, streams }: Services, sessionIds: readonly string[]): Promise<void> {
  for (let from = 0; from < sessionIds.length; from += AT_ONCE) {
    const asked = sessionIds.slice(from, from + AT_ONCE);
    const rows = await db.selectFrom("sessions").select("token_hash").where("token_hash", "in", asked).execute();
    const alive = new Set(rows.map((row) => row.token_hash));
    if (alive.size < asked.length) streams.endSessions(asked.filter((id) => !alive.has(id)));
  }
}
