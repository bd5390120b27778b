import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { on, once } from "node:events";
import type { FileHandle } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { PicturePurpose } from "../../contract/site/writing.ts";
import { createQueues } from "../common/queue.ts";
import { MINUTE, SECOND } from "../common/time.ts";

export interface Job {
  readonly task: "convert" | "check";
  /** The longest that the result may have, in pixels. */
  readonly side: number;
  readonly limits: Pick<typeof LIMITS, "picturePixels" | "pictureSide" | "pictureMemory">;
}

const SIDES: Readonly<Record<PicturePurpose, number>> = { handout: 2560, portrait: 512 };
const CONVERTER = fileURLToPath(new URL("converter.js", import.meta.url));
/** Its work is all in native code. Optimising what loads that would be a quarter of the cost of a small picture. */
const UNOPTIMISED = "--no-opt";
/** No picture keeps the others waiting for longer. */
const PATIENCE = MINUTE;
/** How long the process that checks waits for another picture. */
const LINGER = SECOND;

const SETTINGS = {
  // The JPEG decoder works out what a progressive file needs before it takes any. This is its ceiling, in thousands of bytes.
  JPEGMEM: String(Math.floor(LIMITS.pictureMemory / 1000)),
  // Otherwise glibc keeps what the decoder frees, while the encoder asks for more on another thread.
  MALLOC_ARENA_MAX: "1",
  MALLOC_MMAP_THRESHOLD_: "131072",
};

/**
 * Pictures are decoded one at a time, by a process of their own: within the server, each thread would keep the hundreds of
 * megabytes that it had once needed.
 */
const enqueue = createQueues();

function startConverter(task: Job["task"], side: number, stdio: StdioOptions): ChildProcess {
  const { picturePixels, pictureSide, pictureMemory } = LIMITS;
  const job: Job = { task, side, limits: { picturePixels, pictureSide, pictureMemory } };
  const env = { ...process.env, ...SETTINGS };
  return spawn(process.execPath, [UNOPTIMISED, CONVERTER, JSON.stringify(job)], {
    stdio,
    env,
    serialization: "advanced",
  });
}

/** An upright WebP with none of the original's metadata. */
export function encodePicture(source: Buffer | FileHandle, purpose: PicturePurpose): Promise<Buffer | Refusal> {
  return enqueue("pictures", async () => {
    dismissChecker();
    const input = Buffer.isBuffer(source) ? "pipe" : source.fd;
    const converter = startConverter("convert", SIDES[purpose], [input, "pipe", "inherit"]);
    // If it dies before it has read everything, its exit says so.
    converter.stdin?.on("error", () => undefined).end(source);
    const ending = Promise.all([converter.stdout && buffer(converter.stdout), once(converter, "close")]);
    const [output, [code, signal]] = await patiently(converter, ending);
    if (!output || code !== 0) throw new Error(`The picture converter ended with ${signal ?? code}`);
    return output.toString("latin1", 0, 4) === "RIFF" ? output : (JSON.parse(output.toString()) as Refusal);
  });
}

/** An import has many small pictures, and starting takes longer than checking one, so one process checks them all. */
let checker: ChildProcess | undefined;
let dismissal: NodeJS.Timeout | undefined;

function dismissChecker(): void {
  clearTimeout(dismissal);
  checker?.kill("SIGKILL");
  checker = undefined;
}

/** Whether it decodes with no fault, and is no larger than a stored picture. */
export function isSoundPicture(bytes: Buffer): Promise<boolean> {
  return enqueue("pictures", async () => {
    clearTimeout(dismissal);
    if (!checker?.connected) checker = startConverter("check", SIDES.handout, ["ignore", "ignore", "inherit", "ipc"]);
    const answers = on(checker, "message", { close: ["disconnect"] });
    // If it has died, the end of its answers says so.
    checker.send(bytes, () => undefined);
    try {
      const { done, value } = await patiently(checker, answers.next());
      if (done) throw new Error("The picture converter ended without an answer");
      return value[0] === true;
    } finally {
      await answers.return?.();
      dismissal = setTimeout(dismissChecker, LINGER);
    }
  });
}

function patiently<Value>(converter: ChildProcess, answer: Promise<Value>): Promise<Value> {
  const timer = setTimeout(() => converter.kill("SIGKILL"), PATIENCE);
  return answer.finally(() => clearTimeout(timer));
}
