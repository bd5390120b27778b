import { spawn } from "node:child_process";
import { once } from "node:events";
import type { FileHandle } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { PicturePurpose } from "../../contract/site/writing.ts";
import { createQueues } from "../common/queue.ts";
import { MINUTE } from "../common/time.ts";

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

const SETTINGS = {
  // The JPEG decoder works out what a progressive file needs before it takes any. This is its ceiling, in thousands of bytes.
  JPEGMEM: String(Math.floor(LIMITS.pictureMemory / 1000)),
  // Otherwise glibc keeps what the decoder frees, while the encoder asks for more on another thread.
  MALLOC_ARENA_MAX: "1",
  MALLOC_MMAP_THRESHOLD_: "131072",
};

const enqueue = createQueues();

/** An upright WebP with none of the original's metadata. */
export async function encodePicture(source: Buffer | FileHandle, purpose: PicturePurpose): Promise<Buffer | Refusal> {
  const output = await runConverter(source, "convert", SIDES[purpose]);
  return output.toString("latin1", 0, 4) === "RIFF" ? output : (JSON.parse(output.toString()) as Refusal);
}

/** Whether it decodes with no fault, and is no larger than a stored picture. */
export async function isSoundPicture(bytes: Buffer): Promise<boolean> {
  return (await runConverter(bytes, "check", SIDES.handout)).toString() === "true";
}

/**
 * Pictures are decoded one at a time, each by a process of its own: within the server, each thread would keep the
 * hundreds of megabytes that it had once needed.
 */
function runConverter(source: Buffer | FileHandle, task: Job["task"], side: number): Promise<Buffer> {
  const { picturePixels, pictureSide, pictureMemory } = LIMITS;
  const job: Job = { task, side, limits: { picturePixels, pictureSide, pictureMemory } };
  return enqueue("pictures", async () => {
    const converter = spawn(process.execPath, [UNOPTIMISED, CONVERTER, JSON.stringify(job)], {
      stdio: [Buffer.isBuffer(source) ? "pipe" : source.fd, "pipe", "inherit"],
      env: { ...process.env, ...SETTINGS },
      timeout: PATIENCE,
      killSignal: "SIGKILL",
    });
    // If it dies before it has read everything, its exit says so.
    converter.stdin?.on("error", () => undefined).end(source);
    const [output, [code, signal]] = await Promise.all([
      converter.stdout && buffer(converter.stdout),
      once(converter, "close"),
    ]);
    if (!output || code !== 0) throw new Error(`The picture converter ended with ${signal ?? code}`);
    return output;
  });
}
