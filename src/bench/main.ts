import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { forecastMs } from "./forecast.ts";
import { gmView, history, idleStreamsMb, load, lookUps, openScene, timed } from "./measures.ts";
import { withFloor, withTirada } from "./processes.ts";
import { seed } from "./seed.ts";

const BUSY_GAMES = 50;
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
  const community = await seed(dataDir);
  const busy = community.others.slice(0, BUSY_GAMES);
  const actionsEach = quick ? 60 : 150;

  const floor = await withFloor(dataDir, (server) => load(server, busy, actionsEach));
  const served = await withTirada(dataDir, async (server) => {
    const firstRequestMs = await timed(() => openScene(server, community.long));
    const { actionsPerSecond, bytesPerReader } = await load(server, busy, actionsEach);
    const { open, act } = await history(server, community);
    const { home, search } = await lookUps(server, community);
    return {
      floorPerSecond: floor.actionsPerSecond,
      actionsPerSecond,
      floorRatio: floor.actionsPerSecond / actionsPerSecond,
      actionHistoryRatio: act,
      openHistoryRatio: open,
      historyRatio: Math.max(open, act),
      bytesPerReader,
      firstRequestMs,
      homeMs: home,
      searchMs: search,
      forecastMs: await forecastMs(await gmView(server, community.short), community.short),
    };
  });
  return { ...served, idleStreamsMb: await withTirada(dataDir, (server) => idleStreamsMb(server, community)) };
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
