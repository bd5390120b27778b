import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { Kysely } from "kysely";
import { databaseFile } from "./files.ts";
import { migrate } from "./migrate.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";

export function hasDatabase(dataDir: string): boolean {
  return existsSync(databaseFile(dataDir));
}

export function openDatabase(dataDir: string): Promise<Db> {
  const file = databaseFile(dataDir);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // SQLite would create it readable by all. Its write-ahead log takes the same mode.
  if (!hasDatabase(dataDir)) appendFileSync(file, "", { mode: 0o600 });
  return open(file, dataDir);
}

export function openThrowawayDatabase(): Promise<Db> {
  return open(":memory:");
}

async function open(file: string, dataDir?: string): Promise<Db> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(file) });
  try {
    await migrate(db, dataDir);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
