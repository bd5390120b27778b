import { mkdirSync } from "node:fs";
import { join } from "node:path";

export function databaseFile(dataDir: string): string {
  return join(dataDir, "tirada.db");
}

/** Where to keep a copy that nobody asked for by name. It makes the folder. */
export function safetyCopyFile(dataDir: string, name: string): string {
  const folder = join(dataDir, "backups");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return join(folder, `${name}.db`);
}
