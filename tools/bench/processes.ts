import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import type { Storage } from "../../src/server/db/open.ts";

/** A server in a process of its own. */
export interface Running {
  readonly url: string;
  readonly pid: number;
  residentMb(): number;
}

type Use<Value> = (server: Running) => Promise<Value>;

/** With `PROFILE=DIR`, each run of the server leaves a CPU profile there. */
export function withTirada<Value>({ dataDir, databaseUrl }: Storage, use: Use<Value>): Promise<Value> {
  const { PROFILE } = process.env;
  const profile = PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${PROFILE}`] : [];
  const flags = ["--port", "0", "--data", dataDir, "--rate-limit", "1000000"];
  return withProcess([...profile, pathOf("../../../dist/cli/main.js"), "serve", ...flags], use, databaseUrl);
}

export function withFloor<Value>(dataDir: string, use: Use<Value>): Promise<Value> {
  return withProcess([pathOf("floor.js"), dataDir], use);
}

function pathOf(script: string): string {
  return fileURLToPath(new URL(script, import.meta.url));
}

/** It inherits no environment, so that a DATABASE_URL cannot point it at a real site. */
async function withProcess<Value>(args: readonly string[], use: Use<Value>, databaseUrl = ""): Promise<Value> {
  const child = spawn(process.execPath, args, {
    env: { DATABASE_URL: databaseUrl },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const residentMb = (): number => (Number(execFileSync("ps", ["-o", "rss=", "-p", `${child.pid}`])) * 1024) / 1e6;
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const url = line.match(/http:\/\/[\d.:]+\d/)?.[0];
      if (url) return await use({ url, pid: child.pid ?? 0, residentMb });
    }
    throw new Error("The server ended without serving");
  } finally {
    child.kill();
    await exited;
  }
}
