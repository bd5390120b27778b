import { randomUUID } from "node:crypto";
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { openSqlite, type SqliteFile } from "./addon.ts";
import { codeOf, DataError } from "./data-error.ts";

/** Opens a SQLite file that must be a whole database of ours, for as long as `use` runs. */
export function withChecked<Value>(file: string, readonly: boolean, use: (source: SqliteFile) => Value): Value {
  let source: SqliteFile | undefined;
  try {
    source = openSqlite(file, { readonly, fileMustExist: true });
    const ours = "select count(*) from sqlite_master where name in ('kysely_migration', 'game_log')";
    if (source.prepare(ours).pluck().get() !== 2) throw new DataError("not-ours", file);
    if (source.pragma("integrity_check(1)", { simple: true }) !== "ok") throw new DataError("damaged", file);
    return use(source);
  } catch (error) {
    const code = codeOf(error);
    if (!code.startsWith("SQLITE_")) throw error;
    if (code === "SQLITE_NOTADB") throw new DataError("not-ours", file, error);
    throw new DataError(code.startsWith("SQLITE_CORRUPT") ? "damaged" : "cannot-read", file, error);
  } finally {
    source?.close();
  }
}

/**
 * Writes the database as of one moment to a single private file, holding up no writer. The file gets its name only once
 * it is whole and on the disk; `makeWay` runs just before, and may throw to call it off.
 */
export function copyDatabase(source: SqliteFile, target: string, makeWay?: () => void): void {
  const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
  try {
    // SQLite would create it readable by all.
    closeSync(openSync(partial, "wx", 0o600));
    try {
      source.prepare("vacuum into ?").run(partial);
      flush(partial, "r+");
      makeWay?.();
      renameSync(partial, target);
    } finally {
      for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
    }
    // Windows cannot flush a folder.
    if (process.platform !== "win32") flush(dirname(target), "r");
  } catch (error) {
    throw codeOf(error) === "" ? error : new DataError("cannot-write", target, error);
  }
}

function flush(path: string, flags: string): void {
  const handle = openSync(path, flags);
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}
