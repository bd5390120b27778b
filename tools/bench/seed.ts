import { once } from "node:events";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parentPort, Worker, workerData } from "node:worker_threads";
import { databaseFile } from "../../src/server/db/folder.ts";
import type { Table } from "./action.ts";
import { type Campaigns, seedCampaigns } from "./campaign.ts";
import { gather, seedSite } from "./stage.ts";

const GAMES = 1_000;

/** A site's folder, to do with as one likes, and its games. */
export interface Site<Games> {
  readonly dataDir: string;
  readonly games: Games;
}

/** Where a run works, and where it keeps what it has seeded for later runs, if it does. */
export interface Folders {
  readonly work: string;
  readonly keep: string | undefined;
}

/** Games with nothing written yet. */
export function communitySite(folders: Folders): Promise<Site<Table[]>> {
  return siteOf("community", folders, (dataDir) =>
    seedSite(dataDir, async (stage) => {
      const tables: Table[] = [];
      while (tables.length < GAMES) tables.push((await gather(stage)).table);
      return tables;
    }),
  );
}

/** On a thread of its own, so that both sites can be seeded at once. */
export function campaignSite(folders: Folders): Promise<Site<Campaigns>> {
  return siteOf("campaign", folders, async (dataDir) => {
    const [games] = await once(new Worker(new URL(import.meta.url), { workerData: dataDir }), "message");
    return games as Campaigns;
  });
}

/** A run changes its games, so it gets a copy of a site that is kept. */
async function siteOf<Games>(
  name: string,
  { work, keep }: Folders,
  seed: (dataDir: string) => Promise<Games>,
): Promise<Site<Games>> {
  const dataDir = join(work, name);
  if (keep === undefined) return { dataDir, games: await seed(dataDir) };

  const [kept, list] = [join(keep, name), join(keep, `${name}.json`)];
  if (!existsSync(list)) {
    rmSync(databaseFile(kept), { force: true });
    writeFileSync(list, JSON.stringify(await seed(kept)));
  }
  cpSync(kept, dataDir, { recursive: true });
  return { dataDir, games: JSON.parse(readFileSync(list, "utf8")) };
}

parentPort?.postMessage(await seedCampaigns(workerData));
