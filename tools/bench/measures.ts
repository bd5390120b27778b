import { Game } from "../../src/contract/site/api.ts";
import { forecastFight, lineUp, TACTICS } from "../../src/forecast/index.ts";
import { plainNpc } from "../../src/referee/sheets/plain-npc.ts";
import { SECOND } from "../../src/server/common/time.ts";
import type { Person, Table } from "./action.ts";
import { send, sitAt } from "./client.ts";
import type { Running } from "./processes.ts";
import type { History } from "./seed.ts";

const SAMPLES = 41;

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The median time of each piece of work. They take turns, so that a busy moment falls on all alike. */
async function medians(...works: readonly (() => Promise<unknown>)[]): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, work] of works.entries()) times[index]?.push(await timed(work));
  }
  return times.map(median);
}

export interface Load {
  readonly actionsPerSecond: number;
  readonly bytesPerReader: number;
}

/** Every table acts again as soon as all its readers have its last action. The first quarter only warms up. */
export async function load({ url }: Running, tables: readonly Table[], actionsEach: number): Promise<Load> {
  const sittings = await Promise.all(tables.map((table) => sitAt(url, table)));
  const play = (actions: number): Promise<unknown> =>
    Promise.all(
      sittings.map(async ({ act }) => {
        for (let done = 0; done < actions; done++) await act();
      }),
    );
  await play(actionsEach / 3);
  const elapsed = await timed(() => play(actionsEach));
  for (const { leave } of sittings) leave();
  return {
    actionsPerSecond: (tables.length * actionsEach * SECOND) / elapsed,
    bytesPerReader: sittings.reduce((sum, { bytesPerReader }) => sum + bytesPerReader(), 0) / sittings.length,
  };
}

function gmOf({ people: [gm] }: Table): Person {
  if (!gm) throw new Error("A table needs a GM");
  return gm;
}

/** The slowest tactic's 1,000 fights of a table's four characters against three foes of level 3. */
export async function forecastMs({ url }: Running, table: Table): Promise<number> {
  const { view } = Game.parse(JSON.parse(await send(`${url}/api/games/${table.gameId}`, gmOf(table))));
  const lineup = lineUp(view, table.sceneId, {
    characterIds: view.characters.map(({ id }) => id),
    foes: { existing: [], groups: [{ npc: plainNpc("Bandido", 3), count: 3, distance: "immediate" }] },
  });
  const times: number[] = [];
  for (const tactic of TACTICS) times.push(await timed(() => forecastFight(lineup, tactic)));
  return Math.max(...times);
}

/** What a page asks for on arriving: the game with its unread counts, and a page of the scene. */
export async function openScene({ url }: Running, table: Table): Promise<void> {
  await send(`${url}/api/games/${table.gameId}`, gmOf(table));
  await send(`${url}/api/games/${table.gameId}/scenes/${table.sceneId}/entries`, gmOf(table));
}

/** How much longer the long game takes than the short one. */
export async function history(server: Running, { short, long }: History): Promise<Record<"open" | "act", number>> {
  const ratio = ([first = Number.NaN, second = Number.NaN]: number[]): number => second / first;
  const open = ratio(await medians(...[short, long].map((table) => () => openScene(server, table))));
  const sittings = [await sitAt(server.url, short), await sitAt(server.url, long)];
  const act = ratio(await medians(...sittings.map(({ act }) => act)));
  for (const { leave } of sittings) leave();
  return { open, act };
}

/** The home page of someone in ten games, and the slower of a search for common words and one that finds nothing. */
export async function lookUps(
  { url }: Running,
  long: Table,
  regulars: Table,
): Promise<Record<"home" | "search", number>> {
  const searches = ["de la", "desconocidísimo"].map(
    (words) => () => send(`${url}/api/games/${long.gameId}/search?q=${encodeURIComponent(words)}`, gmOf(long)),
  );
  const [home = Number.NaN, ...search] = await medians(() => send(`${url}/api/home`, gmOf(regulars)), ...searches);
  return { home, search: Math.max(...search) };
}

export async function idleStreamsMb(server: Running, tables: readonly Table[]): Promise<number> {
  const sittings = [];
  for (const table of tables) sittings.push(await sitAt(server.url, table));
  const resident = server.residentMb();
  for (const { leave } of sittings) leave();
  return resident;
}
