import { existsSync } from "node:fs";
import { Kysely } from "kysely";
import { checkNotMoved, createPrivately, databaseFile } from "./folder.ts";
import { migrate } from "./migrate.ts";
import { connectPostgres } from "./postgres.ts";
import { sqliteDialect } from "./sqlite.ts";
import type { Db, Tables } from "./tables.ts";

/** Where a site is kept. */
export interface Storage {
  readonly dataDir: string;
  /** A PostgreSQL database, in place of the folder. */
  readonly databaseUrl?: string | undefined;
}

export function openStorage({ dataDir, databaseUrl }: Storage): Promise<Db> {
  return databaseUrl === undefined ? openDatabase(dataDir) : openPostgres(databaseUrl);
}

export async function openPostgres(url: string): Promise<Db> {
  return migrated(await connectPostgres(url));
}

export function hasDatabase(dataDir: string): boolean {
  return existsSync(databaseFile(dataDir));
}

export function openDatabase(dataDir: string): Promise<Db> {
  const file = databaseFile(dataDir);
  checkNotMoved(dataDir);
  createPrivately(dataDir, file);
  return open(file, dataDir);
}

export function openThrowawayDatabase(): Promise<Db> {
  return open(":memory:");
}

async function open(file: string, dataDir?: string): Promise<Db> {
  return migrated(new Kysely<Tables>({ dialect: sqliteDialect(file) }), dataDir);
}

async function migrated(db: Db, dataDir?: string): Promise<Db> {
  try {
    await migrate(db, dataDir);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
