import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { openSqlite } from "./addon.ts";
import { copyDatabase, withChecked } from "./copy.ts";
import { codeOf, DataError } from "./data-error.ts";
import { checkNotMoved, databaseFile, markMoved, safetyCopyFile } from "./folder.ts";
import { pendingMigrations } from "./migrate.ts";

/** Copies a site to a new file, as it is: it migrates nothing. The server may be running. */
export function backUp(dataDir: string, file: string): void {
  checkNotMoved(dataDir);
  if (!existsSync(databaseFile(dataDir))) throw new DataError("no-database", dataDir);
  const checkFree = (): void => {
    if (existsSync(file)) throw new DataError("file-exists", file);
  };
  checkFree();
  // A read-only connection could not clear away the log files that it makes.
  withChecked(databaseFile(dataDir), false, (source) => copyDatabase(source, file, checkFree));
}

/** Makes a backup the site's database. Returns where the one that it replaced now is, if there was one. */
export function restore(dataDir: string, file: string, replace: boolean): string | null {
  if (!existsSync(file) || !statSync(file).isFile()) throw new DataError("no-file", file);
  const target = databaseFile(dataDir);
  const checkFree = (): void => {
    if (!existsSync(target)) return;
    checkUnused(dataDir);
    if (!replace) throw new DataError("has-data", dataDir);
  };
  let kept: string | null = null;

  withChecked(file, true, (source) => {
    pendingMigrations(source.prepare<[], string>("select name from kysely_migration").pluck().all(), file);
    checkFree();
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    copyDatabase(source, target, () => {
      // Again, since a large copy takes long enough for a server to start.
      checkFree();
      kept = setAside(dataDir);
    });
  });
  markMoved(dataDir, false);
  return kept;
}

/** An open connection holds a lock on the file, which the system drops if its process dies. */
export function checkUnused(dataDir: string): void {
  const current = openSqlite(databaseFile(dataDir), { timeout: 0 });
  try {
    current.pragma("locking_mode = EXCLUSIVE");
    current.exec("begin exclusive; rollback");
  } catch (error) {
    if (codeOf(error).startsWith("SQLITE_BUSY")) throw new DataError("in-use", dataDir);
    // Damage is the usual reason to restore, and the lock is tried before anything is read.
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error))) throw error;
  } finally {
    current.close();
  }
}

/** The write-ahead log goes too, even with no database: SQLite would replay it into the restored one. */
function setAside(dataDir: string): string | null {
  const current = databaseFile(dataDir);
  rmSync(`${current}-shm`, { force: true });
  const parts = ["", "-wal"].filter((suffix) => existsSync(current + suffix));
  if (parts.length === 0) return null;
  const kept = safetyCopyFile(dataDir, `replaced-${new Date().toISOString().replace(/[:.]/g, "-")}`);
  for (const suffix of parts) renameSync(current + suffix, kept + suffix);
  return kept + parts[0];
}
