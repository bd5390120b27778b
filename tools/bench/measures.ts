import type { Page } from "../../src/contract/site/api.ts";
import { forecastFight, lineUp, TACTICS } from "../../src/forecast/index.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { SECOND } from "../../src/server/common/time.ts";
import { gmOf, type Person, playerOf, type Table } from "./action.ts";
import { apiOf, receive, STREAM, send, sitAt, whileSeated } from "./client.ts";
import { startHordeFight } from "./horde.ts";
import type { Running } from "./processes.ts";
import { compare, type Pair, timed } from "./timing.ts";

/** Fewer than the usual number of samples, of what takes long. */
const SAMPLES = { round: 11, home: 21 };
/** Two for each player, which the smallest Pool can pay for. */
const PAID_ACTIONS = 8;

/** The smaller of two games, and then the larger. */
type Games = readonly [Table, Table];

export interface Load {
  readonly actionsPerSecond: number;
  /** What each of the meters went up by, for one action. */
  readonly metered: readonly number[];
}

/** Every table acts again as soon as all its readers have its last action. The first quarter only warms up. */
export async function load(
  { url }: Running,
  tables: readonly Table[],
  actionsEach: number,
  meters: readonly (() => number)[] = [],
): Promise<Load> {
  const sittings = await Promise.all(tables.map((table) => sitAt(url, table)));
  const play = (actions: number): Promise<unknown> =>
    Promise.all(
      sittings.map(async ({ act }) => {
        for (let done = 0; done < actions; done++) await act();
      }),
    );
  await play(actionsEach / 3);
  const before = meters.map((read) => read());
  const elapsed = await timed(() => play(actionsEach));
  const actions = tables.length * actionsEach;
  const metered = meters.map((read, index) => (read() - (before[index] ?? 0)) / actions);
  for (const { leave } of sittings) leave();
  return { actionsPerSecond: (actions * SECOND) / elapsed, metered };
}

/** The slowest tactic's 1,000 fights of a table's four characters against three foes of level 3. */
export async function forecastMs({ url }: Running, table: Table): Promise<number> {
  const view = await apiOf(url, table).view();
  const lineup = lineUp(view, table.sceneId, {
    characterIds: view.characters.map(({ id }) => id),
    foes: { existing: [], groups: [{ npc: plainNpc("Bandido", 3), count: 3, distance: "immediate" }] },
  });
  const times: number[] = [];
  for (const tactic of TACTICS) times.push(await timed(() => forecastFight(lineup, tactic)));
  return Math.max(...times);
}

/**
 * What the site asks of the API on arriving at a scene, in the bytes that come back. It follows `web/client/live-game.ts`,
 * `app/scene/` and `features/story/`, and must change when they do.
 */
async function arrive({ url }: Running, table: Table, by: Person): Promise<number> {
  const game = `${url}/api/games/${table.gameId}`;
  const scene = `${game}/scenes/${table.sceneId}`;
  const first = [await receive(`${url}/api/session`, by), await receive(`${game}${STREAM}`, by)];
  const [page, ...others] = await Promise.all([
    receive(`${scene}/entries`, by),
    receive(`${scene}/pinned`, by),
    receive(`${game}/drafts`, by),
    receive(`${game}/visit`, by, null),
  ]);
  const { entries }: Page = JSON.parse(page.body.toString());
  // Only as far as the first entry, so that the next arrival finds as much unread.
  const last = [receive(`${scene}/read`, by, { entryId: entries[0]?.id })];
  // A GM's links say which pages the players do not know of.
  if (by === gmOf(table) && page.body.includes('"type":"page"')) last.push(receive(`${game}/secret-pages`, by));
  return [...first, page, ...others, ...(await Promise.all(last))].reduce((sum, { bytes }) => sum + bytes, 0);
}

export function openScene(server: Running, table: Table): Promise<number> {
  return arrive(server, table, gmOf(table));
}

export async function openBytes(server: Running, table: Table): Promise<Record<"gm" | "player", number>> {
  return { gm: await openScene(server, table), player: await arrive(server, table, playerOf(table)) };
}

export async function bytesPerReader({ url }: Running, table: Table): Promise<number> {
  const sitting = await sitAt(url, table, 1);
  for (let done = 0; done < PAID_ACTIONS; done++) await sitting.act();
  sitting.leave();
  return sitting.bytesPerReader();
}

export function openings(server: Running, games: Games): Promise<Pair> {
  return compare(games, (table) => timed(() => openScene(server, table)));
}

export function actions({ url }: Running, games: Games): Promise<Pair> {
  return whileSeated(url, games, (sittings) => compare(sittings, ({ act }) => timed(act)));
}

export function hordeRounds({ url }: Running, games: Games): Promise<Pair> {
  return whileSeated(url, games, async () => {
    const fights = await Promise.all(games.map((table) => startHordeFight(apiOf(url, table))));
    const pair = await compare(fights, ({ playRound }) => playRound(), SAMPLES.round);
    for (const { end } of fights) await end();
    return pair;
  });
}

export function searches({ url }: Running, games: Games, words: string): Promise<Pair> {
  return compare(games, (table) => timed(() => apiOf(url, table).get(`/search?q=${encodeURIComponent(words)}`)));
}

/** The home page of each game's GM. */
export function homes({ url }: Running, games: Games): Promise<Pair> {
  const open = async (table: Table): Promise<void> => {
    // A game that is left out would make the page quick.
    if ((await send(`${url}/api/home`, gmOf(table))).includes('"unreadable"')) throw new Error("A game is unreadable");
  };
  return compare(games, (table) => timed(() => open(table)), SAMPLES.home);
}

export function idleStreamsMb(server: Running, tables: readonly Table[]): Promise<number> {
  return whileSeated(server.url, tables, async () => server.residentMb());
}
