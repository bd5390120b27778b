import { createRequire } from "node:module";
// biome-ignore lint/style/noRestrictedImports: only its types.
import type Sqlite from "better-sqlite3";
import { DataError } from "./data-error.ts";

export type SqliteFile = Sqlite.Database;

/**
 * No one release of better-sqlite3 works on every Node that we support, so both are installed. 13 comes compiled, but
 * crashes a Node without Node-API 10. 12 is compiled for one line of Node, and aborts at random on 24.19 and later.
 */
const ADDON = Number(process.versions.napi) >= 10 ? "better-sqlite3-napi" : "better-sqlite3";

/** The addon is loaded on first use, so a site on PostgreSQL runs without it. */
export function openSqlite(file: string, options?: Sqlite.Options): SqliteFile {
  return new (loadAddon())(file, options);
}

let loaded: typeof Sqlite | undefined;

function loadAddon(): typeof Sqlite {
  try {
    if (loaded) return loaded;
    const Database: typeof Sqlite = createRequire(import.meta.url)(ADDON);
    // Its compiled part is loaded with the first database.
    new Database(":memory:").close();
    loaded = Database;
    return Database;
  } catch (error) {
    throw new DataError("no-addon", process.version, error);
  }
}
