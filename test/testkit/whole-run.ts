import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import type { TestProject } from "vitest/node";

// What Vitest does before its first test and after its last.

const IN_MEMORY = "/dev/shm";
/** In bytes. A container's share is often far less. */
const ROOM_NEEDED = 2 ** 30;

export default function setUp(project: TestProject): () => Promise<void> {
  const databasePrefix = `tirada_test_${randomBytes(4).toString("hex")}_`;
  project.provide("databasePrefix", databasePrefix);
  const folder = mkdtempSync(join(placeForFiles(), "tirada-tests-"));
  // PgBouncer runs as another user, and must reach its folder within.
  chmodSync(folder, 0o711);
  process.env.TMPDIR = folder;
  return async () => {
    rmSync(folder, { recursive: true });
    if (process.env.TEST_DATABASE_URL) await dropDatabases(process.env.TEST_DATABASE_URL, databasePrefix);
  };
}

/** SQLite syncs each commit as it does in production, but in memory there is no disk to wait for. */
function placeForFiles(): string {
  if (process.env.TMPDIR || !existsSync(IN_MEMORY)) return tmpdir();
  const { bavail, bsize } = statfsSync(IN_MEMORY);
  return bavail * bsize >= ROOM_NEEDED ? IN_MEMORY : tmpdir();
}

async function dropDatabases(connectionString: string, prefix: string): Promise<void> {
  const server = new pg.Client({ connectionString });
  await server.connect();
  const { rows } = await server.query("select datname from pg_database where starts_with(datname, $1)", [prefix]);
  for (const { datname } of rows) await server.query(`drop database ${datname} with (force)`);
  await server.end();
}
