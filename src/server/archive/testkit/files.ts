import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { PIECE_BYTES } from "../../../contract/common/limits.ts";
import { type Client, ok } from "../../testkit/client.ts";
import type { Member } from "../../testkit/table.ts";

export type Json = ReturnType<typeof JSON.parse>;

export async function exportOf({ device, path }: Member): Promise<Buffer> {
  return buffer(await device.open("GET", `${path}/export`));
}

export function linesOf(text: string): Json[] {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function unpack(file: Buffer): Json[] {
  return linesOf(gunzipSync(file).toString());
}

export function pack(records: readonly Json[]): Buffer {
  return gzipSync(records.map((record) => `${JSON.stringify(record)}\n`).join(""));
}

/** Returns the id that the game will have. */
export async function upload(device: Client, file: Buffer): Promise<string> {
  const { gameId } = await ok(device.post("/api/imports", { bytes: file.length }));
  for (let sent = 0; sent < file.length; sent += PIECE_BYTES) {
    const piece = file.subarray(sent, sent + PIECE_BYTES);
    await ok(device.send("POST", `/api/imports/${gameId}/pieces/${sent / PIECE_BYTES}`, piece));
  }
  return gameId;
}

/** All that the server reports, with the outcome last. */
export async function importInto(device: Client, file: Buffer): Promise<Json[]> {
  return linesOf(await ok(device.post(`/api/imports/${await upload(device, file)}/finish`)));
}
