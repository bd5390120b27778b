import { existsSync } from "node:fs";
import { Kysely } from "kysely";
import { checkNotMoved, createPrivately, databaseFile, lockFolder } from "./folder.ts";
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

/** Whether there is a site to open. One in PostgreSQL is taken to be there. */
export function hasDatabase({ dataDir, databaseUrl }: Storage): boolean {
  return databaseUrl !== undefined || existsSync(databaseFile(dataDir));
}

/** Keeps other servers out until the function that it returns is called. Any number may share PostgreSQL. */
export function lockStorage({ dataDir, databaseUrl }: Storage): () => void {
  return databaseUrl === undefined ? lockFolder(dataDir) : () => {};
}

export async function openDatabase(dataDir: string): Promise<Db> {
  const file = databaseFile(dataDir);
  checkNotMoved(dataDir);
  createPrivately(dataDir, file);
  return migrated(new Kysely<Tables>({ dialect: sqliteDialect(file) }), dataDir);
}

export async function openThrowawayDatabase(): Promise<Db> {
  return migrated(new Kysely<Tables>({ dialect: sqliteDialect(":memory:") }));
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
