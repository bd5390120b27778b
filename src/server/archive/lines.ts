import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { IMPORT_LIMITS } from "../../contract/archive-limits.ts";
import { excessOf } from "../../contract/json.ts";
import { MEGABYTE } from "../../contract/limits.ts";
import type { Refusal } from "../../contract/refusals.ts";
import { isRefusal } from "../http/answers.ts";
import { damagedAt } from "./records.ts";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly value: unknown;
}

/** The lines that one chunk of the file completes, and how many of its compressed bytes have been read. */
export interface Batch {
  readonly lines: readonly Line[];
  readonly bytesRead: number;
}

const NEWLINE = 0x0a;
const CHUNK_BYTES = 64 * 1024;
const UTF8 = new TextDecoder("utf-8", { fatal: true });

/** Unpacks gzipped lines of JSON, holding one line at a time. A refusal is the last thing that it yields. */
export async function* readLines(file: AsyncIterable<Buffer>, limits = IMPORT_LIMITS): AsyncGenerator<Batch | Refusal> {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure on either side reaches the loop below.
  pipeline(file, gunzip, () => {});
  let unpacked = 0;
  let number = 1;
  let parts: Buffer[] = [];
  let length = 0;

  function split(chunk: Buffer): Batch | Refusal {
    const lines: Line[] = [];
    for (let start = 0; start < chunk.length; ) {
      if (number > limits.lines) return { code: "export-too-many-lines", params: { limit: limits.lines } };
      const end = chunk.indexOf(NEWLINE, start);
      const part = chunk.subarray(start, end < 0 ? undefined : end);
      parts.push(part);
      length += part.length;
      if (length > limits.lineBytes)
        return { code: "export-line-too-long", params: { line: number, megabytes: limits.lineBytes / MEGABYTE } };
      if (end < 0) break;
      const line = parse(Buffer.concat(parts), number, limits.nesting);
      if (line && isRefusal(line)) return line;
      if (line) lines.push(line);
      [start, number, parts, length] = [end + 1, number + 1, [], 0];
    }
    return { lines, bytesRead: gunzip.bytesWritten };
  }

  try {
    for await (const chunk of gunzip as AsyncIterable<Buffer>) {
      unpacked += chunk.length;
      const batch: Batch | Refusal =
        unpacked > limits.unpackedBytes
          ? { code: "export-unpacks-too-large", params: { megabytes: limits.unpackedBytes / MEGABYTE } }
          : split(chunk);
      yield batch;
      if (isRefusal(batch)) return;
    }
    if (length > 0) yield split(Buffer.of(NEWLINE));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith("Z_")) throw error;
    if (message === "incorrect header check" && unpacked === 0) yield { code: "not-an-export" };
    else yield code === "Z_BUF_ERROR" ? { code: "export-cut-off" } : damagedAt(number, { flaw: "gzip" });
  }
}

/** Null for a blank line. */
function parse(bytes: Buffer, number: number, nesting: number): Line | Refusal | null {
  if (excessOf(bytes, { nesting, values: Number.POSITIVE_INFINITY }))
    return { code: "export-too-deep", params: { line: number, limit: nesting } };
  try {
    const text = UTF8.decode(bytes);
    return text.trim() === "" ? null : { number, value: JSON.parse(text) };
  } catch {
    return number === 1 ? { code: "not-an-export" } : damagedAt(number, { flaw: "JSON" });
  }
}
