import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { FOR_A_MOMENT } from "./node-flags.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const MAIN = join(ROOT, "dist/cli/main.js");

type Arguments = string | readonly string[];

const argv = (args: Arguments) => [...FOR_A_MOMENT, MAIN, ...(typeof args === "string" ? args.split(" ") : args)];

/** Runs the built command to its end. It inherits no environment, so it speaks English unless told otherwise. */
export function tirada(args: Arguments, env: NodeJS.ProcessEnv = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, argv(args), {
    env,
    encoding: "utf8",
    timeout: 25_000,
  });
  return { status, stdout, stderr };
}

/** The same, while the test goes on. It rejects if the command fails. */
export function tiradaMeanwhile(args: Arguments) {
  return promisify(execFile)(process.execPath, argv(args), { env: {} });
}

export const failure = (reason: string) => ({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });

/** Starts a command that serves, and waits until it says that it does. `log` is an open file for its standard error. */
export async function serving(args: Arguments, cwd?: string, env: NodeJS.ProcessEnv = {}, log?: number) {
  const child = spawn(process.execPath, argv(args), { env, cwd, stdio: ["ignore", "pipe", log ?? "inherit"] });
  const exited = once(child, "exit");
  const stop = async (signal: NodeJS.Signals) => {
    child.kill(signal);
    return (await exited)[0];
  };
  onTestFinished(() => stop("SIGKILL"));

  let output = "";
  for await (const chunk of child.stdout.setEncoding("utf8")) {
    output += chunk;
    if (output.includes("Ctrl+C")) return { output, urls: output.match(/https?:\/\/\S+/g) ?? [], pid: child.pid, stop };
  }
  throw new Error(`It ended without serving: ${output}`);
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tirada-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
