// The same load on each database, with the CPU that it takes. That is read from /proc, so it needs Linux.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { sql } from "kysely";
import { copyToPostgres } from "../../src/server/db/move.ts";
import { openPostgres } from "../../src/server/db/open.ts";
import type { Table } from "./action.ts";
import { load } from "./measures.ts";
import { withTirada } from "./processes.ts";

/** Linux gives CPU time in hundredths of a second. */
const TICK_MS = 10;

/** `url` is an empty database on this machine, which is left with the site in it. */
export async function onBothDatabases(
  dataDir: string,
  url: string,
  tables: readonly Table[],
  actionsEach: number,
): Promise<Record<string, number>> {
  // A folder that has been moved can no longer be served.
  const moved = `${dataDir}-moved`;
  cpSync(dataDir, moved, { recursive: true });
  await copyToPostgres(moved, url);
  const postmaster = await postmasterOf(url);

  const sqlite = await withTirada({ dataDir }, (server) =>
    load(server, tables, actionsEach, [() => familyCpuMs(server.pid)]),
  );
  const postgres = await withTirada({ dataDir: moved, databaseUrl: url }, (server) =>
    load(server, tables, actionsEach, [() => familyCpuMs(server.pid), () => familyCpuMs(postmaster)]),
  );
  const [alone = Number.NaN, ours = Number.NaN, theirs = Number.NaN] = [...sqlite.metered, ...postgres.metered];
  return {
    sqlitePerSecond: sqlite.actionsPerSecond,
    sqliteCpuMs: alone,
    postgresPerSecond: postgres.actionsPerSecond,
    postgresOurCpuMs: ours,
    postgresItsCpuMs: theirs,
    postgresCpuRatio: (ours + theirs) / alone,
  };
}

/** The process that all of PostgreSQL's others are children of. */
async function postmasterOf(url: string): Promise<number> {
  const db = await openPostgres(url);
  try {
    const { rows } = await sql<{ pid: number; fsync: string }>`
      select pg_backend_pid() as pid, current_setting('fsync') as fsync`.execute(db);
    const { pid = 0, fsync } = rows[0] ?? {};
    if (fsync !== "on") throw new Error("PostgreSQL must have fsync on, to be as durable as SQLite");
    const backend = statOf(pid);
    if (backend?.name !== "postgres") throw new Error("PostgreSQL must run on this machine, for its CPU to be read");
    return backend.parent;
  } finally {
    await db.destroy();
  }
}

/** Of a process and its children, living or ended. */
function familyCpuMs(head: number): number {
  return readdirSync("/proc")
    .flatMap((name) => (/^\d+$/.test(name) ? (statOf(Number(name)) ?? []) : []))
    .filter(({ pid, parent }) => pid === head || parent === head)
    .reduce((sum, { cpuMs }) => sum + cpuMs, 0);
}

/** Null if there is no such process. The fields are those of proc_pid_stat(5). */
function statOf(pid: number): { pid: number; name: string; parent: number; cpuMs: number } | null {
  try {
    const [, name = "", rest = ""] = readFileSync(`/proc/${pid}/stat`, "utf8").match(/\((.*)\) (.*)/) ?? [];
    const fields = rest.split(" ").map(Number);
    const ticks = fields.slice(11, 15).reduce((sum, each) => sum + each, 0);
    return { pid, name, parent: fields[1] ?? 0, cpuMs: ticks * TICK_MS };
  } catch {
    return null;
  }
}
