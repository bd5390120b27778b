import { Migrator } from "kysely";
import { up as initial } from "./migrations/001-initial.ts";
import { up as writing } from "./migrations/002-writing.ts";
import { up as finding } from "./migrations/003-finding.ts";
import { up as alerts } from "./migrations/004-alerts.ts";
import { up as archive } from "./migrations/005-archive.ts";
import { up as relay } from "./migrations/006-relay.ts";
import type { Db } from "./tables.ts";

const MIGRATIONS = {
  "001-initial": { up: initial },
  "002-writing": { up: writing },
  "003-finding": { up: finding },
  "004-alerts": { up: alerts },
  "005-archive": { up: archive },
  "006-relay": { up: relay },
};

/** Brings the schema up to date. `dataDir` is given for a SQLite database kept on disk. */
export async function migrate(db: Db, _dataDir?: string): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
