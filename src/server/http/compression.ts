import { constants, deflateRawSync, gzipSync } from "node:zlib";
import compress from "@fastify/compress";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { App } from "./routes.ts";

// The size of a compressed text tells an eavesdropper whether words of theirs in it repeat a secret, if they can have it
// sent again and again. So only what a member's own page fetches is compressed: never what another site asks for, the
// answer to a write, or an update, which another player can cause at will.

/** Compresses the JSON that the reads of `api` answer with. */
export async function compressReads(api: App): Promise<void> {
  api.addHook("onRoute", (route) => {
    const answer = (route.schema?.response as { 200?: unknown } | undefined)?.[200];
    if (route.method !== "GET" || !(answer instanceof z.ZodType)) route.compress = false;
  });
  api.addHook("onRequest", ({ headers }, _reply, done) => {
    if (!OUR_OWN.includes(headers["sec-fetch-site"])) delete headers["accept-encoding"];
    done();
  });
  await api.register(compress, { globalDecompression: false, encodings: ["gzip"] });
}

/** Programs do not say where a request comes from, nor do browsers on plain HTTP, which hides nothing anyway. */
const OUR_OWN: readonly unknown[] = ["same-origin", undefined];

export function acceptsGzip({ headers }: FastifyRequest): boolean {
  return /\bgzip\b/.test(headers["accept-encoding"] ?? "");
}

// A compressor that stayed with its stream would hold 256 kB. A stream's gzip is a first frame that is compressed, and then
// blocks that are stored as they are (RFC 1951, 3.2.4), which need no state.

const LEFT_OPEN = { finishFlush: constants.Z_SYNC_FLUSH };

/** The start of a gzip file. */
export function startGzip(text: string): Buffer {
  return gzipSync(text, LEFT_OPEN);
}

/** This text compressed, as it goes on any such file. It is a copy, since zlib's own is a slice of a far larger buffer. */
export function compressOnto(text: string, use: "kept" | "once"): Uint8Array {
  const level = use === "kept" ? constants.Z_DEFAULT_COMPRESSION : constants.Z_BEST_SPEED;
  return new Uint8Array(deflateRawSync(text, { level, ...LEFT_OPEN }));
}

const BLOCK_BYTES = 0xffff;
const continuations = new WeakMap<Buffer, Buffer>();

/** These bytes, as they go on any such file. */
export function continueGzip(bytes: Buffer): Buffer {
  const known = continuations.get(bytes);
  if (known) return known;
  const parts: Buffer[] = [];
  for (let from = 0; from < bytes.length; from += BLOCK_BYTES) {
    const block = bytes.subarray(from, from + BLOCK_BYTES);
    parts.push(headOfBlock(block.length), block);
  }
  // An empty block tells whoever inflates to pass on what it has.
  const blocks = Buffer.concat([...parts, headOfBlock(0)]);
  continuations.set(bytes, blocks);
  return blocks;
}

function headOfBlock(length: number): Buffer {
  const head = Buffer.alloc(5);
  head.writeUInt16LE(length, 1);
  head.writeUInt16LE(length ^ BLOCK_BYTES, 3);
  return head;
}
