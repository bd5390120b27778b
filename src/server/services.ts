import type { Dice } from "../table/index.ts";
import { raiseAlerts, raiseNews } from "./alerts/raise.ts";
import { raiseTurns } from "./alerts/webhooks.ts";
import type { Clock } from "./common/time.ts";
import type { Db } from "./db/tables.ts";
import type { Couriers, Services } from "./http/services.ts";
import { createStreams } from "./http/streams.ts";
import { createGames, type OnChange } from "./store/games.ts";
import { createQuota } from "./store/quota.ts";
import { renewCards } from "./story/unread.ts";

/** What the features write for each change of a game, in the transaction that stores it. */
export const onChange: OnChange = async (tx, { result, memberId }, now) => {
  await renewCards(tx, result, memberId);
  await raiseAlerts(tx, result, memberId, now);
  await raiseNews(tx, result, now);
  await raiseTurns(tx, result, now);
};

export function createServices(
  db: Db,
  clock: Clock,
  dice: Dice,
  couriers: Couriers = {},
  streamLimit?: number,
): Services {
  const streams = createStreams(streamLimit);
  const games = createGames(db, clock, streams, onChange);
  return { db, clock, dice, games, streams, couriers, quota: createQuota(db, clock) };
}
