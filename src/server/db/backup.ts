import { existsSync } from "node:fs";
import { copyDatabase, withChecked } from "./copy.ts";
import { DataError } from "./data-error.ts";
import { checkNotMoved, databaseFile } from "./folder.ts";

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
