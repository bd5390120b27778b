import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import type { Table } from "./action.ts";
import type { Campaigns } from "./campaign.ts";
import { onBothDatabases } from "./databases.ts";
import { features } from "./features.ts";
import { type Figures, IN_THE_CAMPAIGN, TARGETS } from "./figures.ts";
import { idleStreamsMb, load } from "./measures.ts";
import { type Running, withFloor, withTirada } from "./processes.ts";
import { campaignSite, communitySite, type Folders, type Site } from "./seed.ts";
import type { Pair } from "./timing.ts";

const BUSY_GAMES = 50;
const ACTIONS_EACH = { full: 150, quick: 36 };
const IN_THE_COMMUNITY = ["idleStreamsMb", "floorRatio"];
const KEYS = [...IN_THE_COMMUNITY, ...Object.keys(IN_THE_CAMPAIGN)];

const options = new Command("npm run bench --")
  .description("Measures the built server over loopback. docs/performance.md gives the method.")
  .option("--quick", "fewer actions")
  .option("--json", "end with one line of JSON")
  .option("--keep <folder>", "seed into this folder once, and start later runs from it")
  .addOption(new Option("--only <keys...>", "measure just these").choices(KEYS))
  .addOption(
    new Option("--features", "instead, time each feature in a small game and in the campaign").conflicts("only"),
  )
  .addOption(
    new Option("--screens [names...]", "instead, time the site's screens in Chromium").conflicts(["only", "features"]),
  )
  .option("--slowdown <times>", "how much --screens slows the browser's CPU", Number, 4)
  .addOption(
    new Option("--database <url>", "instead, compare SQLite with this empty PostgreSQL database").conflicts([
      "only",
      "features",
      "screens",
    ]),
  )
  .parse()
  .opts<{
    quick?: true;
    json?: true;
    keep?: string;
    only?: string[];
    features?: true;
    screens?: true | string[];
    slowdown: number;
    database?: string;
  }>();

const actionsEach = ACTIONS_EACH[options.quick ? "quick" : "full"];
const wanted = (key: string): boolean => options.only?.includes(key) ?? true;

async function floorRatio({ dataDir, games }: Site<Table[]>): Promise<Figures> {
  const busy = games.slice(0, BUSY_GAMES);
  // A short run would end before the floor had warmed up, and flatter the ratio.
  const { actionsPerSecond: floor } = await withFloor(dataDir, (server) => load(server, busy, ACTIONS_EACH.full));
  const { actionsPerSecond } = await withTirada({ dataDir }, (server) => load(server, busy, actionsEach));
  return { floorPerSecond: floor, actionsPerSecond, floorRatio: floor / actionsPerSecond };
}

async function measureKeys(folders: Folders): Promise<Figures> {
  const figures: Figures = {};
  const measures = Object.entries(IN_THE_CAMPAIGN).filter(([key]) => wanted(key));
  // The campaign takes longest to play, and only memory is measured meanwhile.
  const playing = measures.length > 0 ? campaignSite(folders) : null;
  const community = IN_THE_COMMUNITY.some(wanted) ? await communitySite(folders) : null;
  if (community && wanted("idleStreamsMb"))
    figures.idleStreamsMb = await withTirada(community, (server) => idleStreamsMb(server, community.games));
  const campaigns = await playing;

  if (community && wanted("floorRatio")) Object.assign(figures, await floorRatio(community));
  if (campaigns)
    await withTirada(campaigns, async (server) => {
      for (const [, measure] of measures) Object.assign(figures, await measure(server, campaigns.games));
    });
  return figures;
}

async function measureDatabases(folders: Folders, url: string): Promise<Figures> {
  const { dataDir, games } = await communitySite(folders);
  return onBothDatabases(dataDir, url, games.slice(0, BUSY_GAMES), actionsEach);
}

function printRow(name: string, ...cells: readonly (string | number)[]): void {
  const texts = cells.map((cell) => String(typeof cell === "number" ? rounded(cell) : cell).padStart(14));
  console.log(`${name.padEnd(20)}${texts.join("")}`.trimEnd());
}

function rounded(value: number): number {
  return Number(value.toFixed(2));
}

async function inBothGames(server: Running, games: Campaigns): Promise<[string, Pair][]> {
  if (!options.screens) return features(server, games);
  // Nothing else needs Chromium to be installed.
  const { screens } = await import("./screens.ts");
  return screens(server, games, { names: options.screens === true ? [] : options.screens, slowdown: options.slowdown });
}

async function report(folders: Folders): Promise<object> {
  if (options.features || options.screens) {
    const site = await campaignSite(folders);
    const rows = await withTirada(site, (server) => inBothGames(server, site.games));
    printRow("", "small ms", "campaign ms", "ratio");
    for (const [name, { smaller, larger, ratio }] of rows) printRow(name, smaller, larger, ratio);
    return Object.fromEntries(rows);
  }
  const figures = await (options.database ? measureDatabases(folders, options.database) : measureKeys(folders));
  for (const [name, value] of Object.entries(figures)) {
    const target = TARGETS[name];
    printRow(name, value, target === undefined ? "" : `${rounded(value) <= target ? "within" : "OVER"} ${target}`);
  }
  return figures;
}

// Not the system's temporary folder, which may be in memory and would make every commit free.
mkdirSync("tmp", { recursive: true });
const work = mkdtempSync(join("tmp", "bench-"));
const results = await report({ work, keep: options.keep }).finally(() => rmSync(work, { recursive: true }));
if (options.json)
  console.log(JSON.stringify(results, (_, value) => (typeof value === "number" ? rounded(value) : value)));
