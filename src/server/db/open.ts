import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, Migrator } from "kysely";
import { up as initial } from "./migrations/001-initial.ts";
import { up as writing } from "./migrations/002-writing.ts";
import { up as finding } from "./migrations/003-finding.ts";
import { up as alerts } from "./migrations/004-alerts.ts";
import { up as archive } from "./migrations/005-archive.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";

const FILE = "tirada.db";
const MIGRATIONS = {
  "001-initial": { up: initial },
  "002-writing": { up: writing },
  "003-finding": { up: finding },
  "004-alerts": { up: alerts },
  "005-archive": { up: archive },
};

export function hasDatabase(dataDir: string): boolean {
  return existsSync(join(dataDir, FILE));
}

export function openDatabase(dataDir: string): Promise<Db> {
  const file = join(dataDir, FILE);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // SQLite would create it readable by all. Its write-ahead log takes the same mode.
  if (!hasDatabase(dataDir)) appendFileSync(file, "", { mode: 0o600 });
  return open(file);
}

export function openThrowawayDatabase(): Promise<Db> {
  return open(":memory:");
}

async function open(file: string): Promise<Db> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(file) });
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw error;
}
