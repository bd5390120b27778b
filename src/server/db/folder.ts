import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openSqlite } from "./addon.ts";
import { codeOf, DataError } from "./data-error.ts";

// The data folder of a site on SQLite.

export function databaseFile(dataDir: string): string {
  return join(dataDir, "tirada.db");
}

/** The path for a copy made before a migration or a restore. It creates the folder. */
export function safetyCopyFile(dataDir: string, name: string): string {
  const folder = join(dataDir, "backups");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, `${name}.db`);
}

/** SQLite would create it readable by all. A write-ahead log takes its database's mode. */
export function createPrivately(dataDir: string, file: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  if (!existsSync(file)) appendFileSync(file, "", { mode: 0o600 });
}

/**
 * Keeps other servers off the folder until the function that it returns is called, since live updates would not pass
 * between them. The lock is on a file of its own, so backups go on, and the system drops it if the process dies.
 */
export function lockFolder(dataDir: string): () => void {
  const file = join(dataDir, "server.lock");
  createPrivately(dataDir, file);
  const lock = openSqlite(file, { timeout: 0 });
  try {
    lock.pragma("journal_mode = MEMORY");
    lock.exec("begin exclusive");
    return () => lock.close();
  } catch (error) {
    lock.close();
    throw codeOf(error).startsWith("SQLITE_BUSY") ? new DataError("served", dataDir) : error;
  }
}

function movedMark(dataDir: string): string {
  return `${databaseFile(dataDir)}.moved`;
}

/** Marks the folder once its site has moved to PostgreSQL, so that no server starts on the stale copy. */
export function markMoved(dataDir: string, moved: boolean): void {
  if (moved) writeFileSync(movedMark(dataDir), "", { mode: 0o600, flush: true });
  else rmSync(movedMark(dataDir), { force: true });
}

export function checkNotMoved(dataDir: string): void {
  if (existsSync(movedMark(dataDir))) throw new DataError("moved", movedMark(dataDir));
}
