import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { IMPORT_LIMITS, MEGABYTE } from "../../contract/common/limits.ts";
import { isRefusal, type Refusal } from "../../contract/common/refusals.ts";
import { Gauge } from "../../referee/text/json.ts";
import { pacer } from "../common/time.ts";
import { damagedAt, tooIntricateAt } from "./records.ts";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly value: unknown;
  readonly bytes: number;
  /** How many of the file's compressed bytes have been read. */
  readonly bytesRead: number;
}

const NEWLINE = 0x0a;
const CHUNK_BYTES = 64 * 1024;
/** What a line counts for at least, or a small file of blank ones would take hours to read. */
const LEAST_LINE_BYTES = 100;
const SHAPE = { nesting: IMPORT_LIMITS.nesting, values: IMPORT_LIMITS.stateValues };
const UTF8 = new TextDecoder("utf-8", { fatal: true });

/**
 * Unpacks gzipped lines of JSON, up to `room` bytes of them. It holds one line at a time, and parses none that is past
 * a limit. A refusal is the last thing that it yields.
 */
export async function* readLines(file: AsyncIterable<Buffer>, room: number): AsyncGenerator<Line | Refusal> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure on either side reaches the loop below.
  pipeline(file, gunzip, () => {});
  const pace = pacer();
  let unpacked = 0;
  let line = new Unfinished(1);

  try {
    for await (const chunk of gunzip as AsyncIterable<Buffer>) {
      for (let start = 0; start < chunk.length; await pace()) {
        const end = chunk.indexOf(NEWLINE, start);
        const refusal = line.add(chunk.subarray(start, end < 0 ? undefined : end));
        if (refusal) return yield refusal;
        if (end < 0) break;

        unpacked += Math.max(line.bytes, LEAST_LINE_BYTES);
        if (unpacked > room)
          return yield { code: "export-unpacks-too-large", params: { megabytes: Math.floor(room / MEGABYTE) } };
        const read = line.parse(gunzip.bytesWritten);
        [start, line] = [end + 1, new Unfinished(line.number + 1)];
        if (read) yield read;
        if (read && isRefusal(read)) return;
      }
    }
    const last = line.parse(gunzip.bytesWritten);
    if (last) yield last;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw error;
    if (message === "incorrect header check" && unpacked === 0) yield { code: "not-an-export" };
    else yield code === "Z_BUF_ERROR" ? { code: "export-cut-off" } : damagedAt(line.number, { flaw: "gzip" });
  }
}

/** A line whose end has yet to come. */
class Unfinished {
  readonly number: number;
  bytes = 0;
  readonly #parts: Buffer[] = [];
  readonly #gauge = new Gauge();

  constructor(number: number) {
    this.number = number;
  }

  add(part: Buffer): Refusal | null {
    const line = this.number;
    this.#parts.push(part);
    this.bytes += part.length;
    if (this.bytes > IMPORT_LIMITS.lineBytes)
      return { code: "export-line-too-long", params: { line, megabytes: IMPORT_LIMITS.lineBytes / MEGABYTE } };
    const excess = this.#gauge.read(part).excess(SHAPE);
    if (excess === "nesting") return { code: "export-too-deep", params: { line, limit: SHAPE.nesting } };
    return excess && tooIntricateAt(line);
  }

  /** Null if it is blank. */
  parse(bytesRead: number): Line | Refusal | null {
    const { number, bytes } = this;
    try {
      const text = UTF8.decode(Buffer.concat(this.#parts));
      if (text.trim() === "") return null;
      const value = JSON.parse(text) as { readonly type?: unknown } | null;
      const heavy = this.#gauge.values > IMPORT_LIMITS.values && value?.type !== "game";
      return heavy ? tooIntricateAt(number) : { number, value, bytes, bytesRead };
    } catch {
      return number === 1 ? { code: "not-an-export" } : damagedAt(number, { flaw: "JSON" });
    }
  }
}
