import type { FastifyBaseLogger } from "fastify";
import { compiled } from "../../contract/common/compiled.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Settings } from "../../contract/members/settings.ts";
import { type Account, type Created, type Game, type Home, HomeGame } from "../../contract/site/api.ts";
import { newGame, viewBriefly, viewGame } from "../../table/index.ts";
import { newId } from "../common/random.ts";
import { pacer } from "../common/time.ts";
import { transact } from "../db/transactions.ts";
import type { Services } from "../http/services.ts";
import { startLog } from "../store/log.ts";
import { keyedRequest, recall, remember } from "../store/requests.ts";
import { addSeat, checkRoomForGame, type Look, lockAccount, seatsOf } from "../store/seats.ts";
import { latestPost } from "../story/latest.ts";
import { unreadByScene, unreadInBrief } from "../story/unread.ts";
import { isLongAway } from "../visits/visits.ts";

export async function gameOf(look: Look): Promise<Game> {
  return { view: viewGame(look.state, look.viewer), unread: await unreadByScene(look) };
}

async function homeGameOf(look: Look, now: number): Promise<HomeGame> {
  const [latest, longAway] = [await latestPost(look), await isLongAway(look, now)];
  const unread = await unreadInBrief(look);
  const view = viewBriefly(look.state, look.viewer, Object.keys(unread));
  return { view, unread, ...(latest && { latest }), ...(longAway && { longAway }) };
}

export async function homeOf({ db, games, clock }: Services, accountId: string, log: FastifyBaseLogger): Promise<Home> {
  const home: Home = { games: [] };
  const pace = pacer();
  for (const seat of await seatsOf(db, accountId)) {
    await pace();
    try {
      const game = await games.glance(seat, (look) => homeGameOf(look, clock()));
      // What would fail the whole answer fails here, for this game alone.
      compiled(HomeGame).parse(game);
      home.games.push(game);
    } catch (error) {
      log.error({ err: error, gameId: seat.gameId }, "game left out of a home page");
      home.unreadable = (home.unreadable ?? 0) + 1;
    }
  }
  return home;
}

export function createGame(
  { db, clock }: Services,
  account: Account,
  key: string,
  { settings, clock: start }: { readonly settings: Settings; readonly clock: number },
): Promise<Created | Refusal> {
  const request = keyedRequest(account.id, key, ["create-game", settings, start]);
  return transact(db, async (tx) => {
    const first = await recall<Created>(tx, request);
    if (first) return first;
    const refusal = (await lockAccount(tx, account.id)) ?? (await checkRoomForGame(tx, account.id));
    if (refusal) return refusal;

    const gameId = newId();
    const gm = { id: newId(), name: account.name };
    await startLog(tx, gameId, newGame({ id: gameId, logId: newId(), settings, clock: start, gm }));
    await addSeat(tx, { gameId, accountId: account.id, memberId: gm.id }, clock());
    await remember(tx, request, { gameId }, clock());
    return { gameId };
  });
}
