import type { FastifyBaseLogger } from "fastify";
import { z } from "zod";
import { Game, type Home } from "../../contract/site/api.ts";
import { viewGame } from "../../table/index.ts";
import { pacer } from "../common/pace.ts";
import type { Services } from "../http/services.ts";
import { type Look, seatsOf } from "../store/seats.ts";
import { unreadByScene } from "../story/unread.ts";

export async function gameOf(look: Look): Promise<Game> {
  return { view: viewGame(look.state, look.viewer), unread: await unreadByScene(look) };
}

export async function homeOf({ db, games }: Services, accountId: string, log: FastifyBaseLogger): Promise<Home> {
  const home: Home = { games: [] };
  const pace = pacer();
  for (const seat of await seatsOf(db, accountId)) {
    await pace();
    try {
      const { view, unread } = await games.read(seat, gameOf);
      const characters = view.characters.map((character) => ({ ...character, sheet: null, latestRoutineId: null }));
      const game = { view: { ...view, characters, npcs: [] }, unread };
      // What would fail the whole answer fails here, for this game alone.
      z.encode(Game, game);
      home.games.push(game);
    } catch (error) {
      log.error({ err: error, gameId: seat.gameId }, "game left out of a home page");
      home.unreadable = (home.unreadable ?? 0) + 1;
    }
  }
  return home;
}
