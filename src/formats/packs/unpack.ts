import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { MEGABYTE } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import { LIBRARY_FORMAT } from "../../contract/formats/library-file.ts";
import type { Job, Limits, Message } from "./child/protocol.ts";

const CHILD = fileURLToPath(new URL("child/main.js", import.meta.url));

export interface Source {
  readonly name: string;
  /** Called once, in the order of the sources. */
  open(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/**
 * The documents in some files, or at any point a refusal. Zips and LevelDB are opened by a process of its own, so that
 * whatever a file does to native code, or to memory, ends only that process.
 */
export async function* unpack(sources: readonly Source[], limits: Limits): AsyncGenerator<Message> {
  const folder = await mkdtemp(join(tmpdir(), "tirada-packs-"));
  const heap = `--max-old-space-size=${Math.ceil(limits.memory / MEGABYTE)}`;
  const child = spawn(process.execPath, [heap, CHILD, folder], {
    timeout: limits.seconds * 1000,
    killSignal: "SIGKILL",
  });
  const closed = once(child, "close");
  closed.catch(() => undefined);
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-2_000);
  });
  // If it dies before it has read its job, its exit says so.
  child.stdin.on("error", () => undefined);

  try {
    const files = await save(sources, folder, limits);
    if (isRefusal(files)) return yield { refusal: files };
    const job: Job = { files, limits, ownFormat: LIBRARY_FORMAT.format };
    child.stdin.write(`${JSON.stringify(job)}\n`);

    let file = "";
    for await (const line of child.stdout.readable ? createInterface(child.stdout) : []) {
      const message = parse(line);
      if (!message) break;
      if ("file" in message) file = files[message.file]?.name ?? "";
      yield message;
      if ("done" in message || "refusal" in message) return;
    }
    const [code] = await closed;
    if (child.killed) return yield { refusal: { code: "packs-too-slow", params: { seconds: limits.seconds } } };
    if (code === 1) throw new Error(`The pack reader failed: ${complaint}`);
    yield { refusal: { code: "pack-too-heavy", params: { file } } };
  } finally {
    child.kill("SIGKILL");
    child.stdout.destroy();
    await closed.finally(() => rm(folder, { recursive: true, force: true }));
  }
}

/** Null for the half line that a killed process leaves. */
function parse(line: string): Message | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

async function save(sources: readonly Source[], folder: string, limits: Limits): Promise<Job["files"] | Refusal> {
  if (sources.length > limits.files) return { code: "packs-too-many-files", params: { limit: limits.files } };
  const files: Job["files"][number][] = [];
  let total = 0;
  for (const [index, source] of sources.entries()) {
    const before = total;
    const copy = await open(join(folder, String(index)), "wx");
    try {
      for await (const chunk of source.open()) {
        total += chunk.length;
        if (total > limits.bytes) return { code: "packs-too-large", params: { megabytes: limits.bytes / MEGABYTE } };
        await copy.appendFile(chunk);
      }
    } finally {
      await copy.close();
    }
    files.push({ name: source.name, bytes: total - before });
  }
  return files;
}
