import { DAY } from "./common/time.ts";
import type { Services } from "./http/services.ts";
import { dropUnusedPictures, gamesWithUnusedPictures } from "./pictures/uploads.ts";

/** Until then a dead link says why it does not work, and the GM sees it in her list. */
const LINKS_KEPT = 90 * DAY;
const GAMES_AT_ONCE = 5;

/**
 * Returns the chore that deletes what is of no more use. It starts afresh once a day, and does a little at each call.
 * Request keys stay: a draft can wait on a device for any time, and its key is what stops it from being posted twice.
 */
export function tidier(services: Services): () => Promise<void> {
  const { db, clock } = services;
  let due = 0;
  let gameIds: string[] = [];

  return async () => {
    const now = clock();
    if (now >= due) {
      due = now + DAY;
      await db.deleteFrom("sessions").where("expires_at", "<=", now).execute();
      await db
        .deleteFrom("links")
        .where("used_by", "is", null)
        .where("expires_at", "<=", now - LINKS_KEPT)
        .execute();
      gameIds = await gamesWithUnusedPictures(db, now);
    }
    // Taken off one by one, so that a game that fails to load holds up no other.
    for (let done = 0; done < GAMES_AT_ONCE; done += 1) {
      const gameId = gameIds.pop();
      if (gameId !== undefined) await dropUnusedPictures(services, gameId);
    }
  };
}
