import { readFileSync, writeFileSync } from "node:fs";
import { createPrivately, databaseFile } from "../db/folder.ts";
import type { Storage } from "../db/open.ts";
import { lastingDatabase, newDatabase } from "./database.ts";

/** Makes a new site's storage, in that folder or in PostgreSQL, and answers with the database's URL if it has one. */
export type Copy = (dataDir: string) => Promise<string | undefined>;

/** Keeps what a stopped site has stored, until the run ends, so that any number of sites can start from it. */
export async function copyOf({ dataDir, databaseUrl }: Storage): Promise<Copy> {
  if (databaseUrl) {
    const template = await lastingDatabase(`template ${new URL(databaseUrl).pathname.slice(1)}`);
    return () => newDatabase(`template ${template}`);
  }
  const content = readFileSync(databaseFile(dataDir));
  return async (folder) => {
    createPrivately(folder, databaseFile(folder));
    writeFileSync(databaseFile(folder), content);
    return undefined;
  };
}
