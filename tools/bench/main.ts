import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Command } from "commander";
import { databaseFile } from "../../src/server/db/folder.ts";
import { forecastMs, history, idleStreamsMb, load, lookUps, openScene, timed } from "./measures.ts";
import { withFloor, withTirada } from "./processes.ts";
import { type History, moveGames, seedCommunity } from "./seed.ts";

const BUSY_GAMES = 50;
const ACTIONS_EACH = { full: 150, quick: 36 };
const TARGETS: Readonly<Record<string, number>> = {
  floorRatio: 3,
  historyRatio: 1.3,
  bytesPerReader: 3_000,
  idleStreamsMb: 250,
  forecastMs: 2_000,
};

const { quick, json } = new Command("npm run bench --")
  .description("Measures the built server over loopback. docs/performance.md gives the method.")
  .option("--quick", "fewer actions")
  .option("--json", "end with one line of JSON")
  .parse()
  .opts<{ quick?: true; json?: true }>();

async function measure(dataDir: string): Promise<Record<string, number>> {
  const [site, aside] = [databaseFile(dataDir), join(dataDir, "history.db")];
  // The long game takes longest to play, and only memory is measured meanwhile.
  const worker = once(new Worker(new URL("seed.js", import.meta.url), { workerData: aside }), "message");
  const tables = await seedCommunity(site);
  const idle = await withTirada(dataDir, (server) => idleStreamsMb(server, tables));
  const [games] = (await worker) as [History];
  moveGames(aside, site);

  const busy = tables.slice(0, BUSY_GAMES);

  // A short run would end before the floor had warmed up, and flatter the ratio.
  const floor = await withFloor(dataDir, (server) => load(server, busy, ACTIONS_EACH.full));
  return withTirada(dataDir, async (server) => {
    const firstRequestMs = await timed(() => openScene(server, games.long));
    const { actionsPerSecond, bytesPerReader } = await load(server, busy, ACTIONS_EACH[quick ? "quick" : "full"]);
    const { open, act } = await history(server, games);
    const { home, search } = await lookUps(server, games.long, tables.at(-1) ?? games.long);
    return {
      floorPerSecond: floor.actionsPerSecond,
      actionsPerSecond,
      floorRatio: floor.actionsPerSecond / actionsPerSecond,
      actionHistoryRatio: act,
      openHistoryRatio: open,
      historyRatio: Math.max(open, act),
      bytesPerReader,
      idleStreamsMb: idle,
      firstRequestMs,
      homeMs: home,
      searchMs: search,
      forecastMs: await forecastMs(server, games.short),
    };
  });
}

// Not the system's temporary folder, which may be in memory and would make every commit free.
mkdirSync("tmp", { recursive: true });
const dataDir = mkdtempSync(join("tmp", "bench-"));
const measured = await measure(dataDir).finally(() => rmSync(dataDir, { recursive: true }));
const figures = Object.entries(measured).map(([name, value]) => [name, Number(value.toFixed(2))] as const);

for (const [name, value] of figures) {
  const target = TARGETS[name];
  const verdict = target === undefined ? "" : `${value <= target ? "within" : "OVER"} ${target}`;
  console.log(`${name.padEnd(20)}${String(value).padStart(10)}  ${verdict}`.trimEnd());
}
if (json) console.log(JSON.stringify(Object.fromEntries(figures)));
