import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { MEGABYTE } from "../../contract/common/limits.ts";

export interface Source {
  readonly name: string;
  /** Called once, in the order of the sources. */
  open(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Each lies in the process's folder, under its index. */
export type Saved = readonly { readonly name: string; readonly bytes: number }[];

interface Reading {
  /** The file that Node is to run. It is given the folder as its argument, and its job as a line of JSON. */
  readonly script: string;
  readonly limits: Readonly<Record<"bytes" | "seconds" | "memory", number>>;
  job(files: Saved): object;
}

/** Why the messages ended before the caller had the last. */
export type Failure = "too-large" | "too-slow" | "too-heavy";

/**
 * Has some files read by a process of its own, so that whatever one does to native code, to memory or to the thread ends
 * only that process. It yields the lines of JSON that this prints. When the caller stops, the process and its folder go.
 */
export async function* readApart<Message>(
  sources: readonly Source[],
  { script, limits, job }: Reading,
): AsyncGenerator<{ readonly message: Message } | { readonly failure: Failure }> {
  const folder = await mkdtemp(join(tmpdir(), "tirada-files-"));
  const heap = `--max-old-space-size=${Math.ceil(limits.memory / MEGABYTE)}`;
  const child = spawn(process.execPath, [heap, script, folder], {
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
    const files = await save(sources, folder, limits.bytes);
    if (!files) return yield { failure: "too-large" };
    child.stdin.write(`${JSON.stringify(job(files))}\n`);

    for await (const line of child.stdout.readable ? createInterface(child.stdout) : []) {
      const message = parse<Message>(line);
      if (!message) break;
      yield { message };
    }
    const [code] = await closed;
    if (code === 1) throw new Error(`The reading process failed: ${complaint}`);
    yield { failure: child.killed ? "too-slow" : "too-heavy" };
  } finally {
    child.kill("SIGKILL");
    child.stdout.destroy();
    await closed.finally(() => rm(folder, { recursive: true, force: true }));
  }
}

/** Null for the half line that a killed process leaves. */
function parse<Message>(line: string): Message | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** Null if they come to more than `most` bytes. */
async function save(sources: readonly Source[], folder: string, most: number): Promise<Saved | null> {
  const files: Saved[number][] = [];
  let total = 0;
  for (const [index, source] of sources.entries()) {
    const before = total;
    const copy = await open(join(folder, String(index)), "wx");
    try {
      for await (const chunk of source.open()) {
        total += chunk.length;
        if (total > most) return null;
        await copy.appendFile(chunk);
      }
    } finally {
      await copy.close();
    }
    files.push({ name: source.name, bytes: total - before });
  }
  return files;
}
