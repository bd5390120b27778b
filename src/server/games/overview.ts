import type { Game, Home } from "../../contract/api.ts";
import { viewGame } from "../../table/index.ts";
import type { Services } from "../services.ts";
import { countUnread } from "../timeline/unread.ts";
import type { Look } from "./games.ts";
import { seatsOf } from "./members.ts";

export async function gameOf(look: Look): Promise<Game> {
  const view = viewGame(look.state, look.viewer);
  const unread: Game["unread"] = {};
  for (const sceneId of [view.logId, ...view.scenes.map(({ id }) => id)]) {
    const count = await countUnread(look, sceneId);
    if (count > 0) unread[sceneId] = count;
  }
  return { view, unread };
}

export async function homeOf({ db, games }: Services, accountId: string): Promise<Home> {
  const home: Home = { games: [] };
  for (const seat of await seatsOf(db, accountId)) {
    const { view, unread } = await games.read(seat, gameOf);
    const characters = view.characters.map((character) => ({ ...character, sheet: null, latestRoutineId: null }));
    home.games.push({ view: { ...view, characters, npcs: [] }, unread });
  }
  return home;
}
