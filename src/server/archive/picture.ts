import type { Refusal } from "../../contract/common/refusals.ts";
import { encodePicture, isSoundPicture } from "../pictures/encode.ts";

/** The chunks of a still WebP with no metadata, opaque or not. */
const BARE = /^(VP8 |VP8X(ALPH)?VP8 )$/;
const [FILE_HEADER, CHUNK_HEADER, MOST_CHUNKS] = [12, 8, 3];

/**
 * A picture such as a site stores is kept as it is, once it has been decoded without a fault. Encoding it again would
 * lose detail at each move, and take a hundred megabytes. Anything else is treated as an upload.
 */
export async function importPicture(bytes: Buffer): Promise<Buffer | Refusal> {
  return BARE.test(chunksOf(bytes)) && (await isSoundPicture(bytes)) ? bytes : encodePicture(bytes, "handout");
}

/** Their names, run together. Empty unless they make up the whole file, so nothing rides along behind them. */
function chunksOf(bytes: Buffer): string {
  const word = (at: number): string => bytes.toString("latin1", at, at + 4);
  if (word(0) !== "RIFF" || word(8) !== "WEBP") return "";
  const names: string[] = [];
  let at = FILE_HEADER;
  while (names.length < MOST_CHUNKS && at + CHUNK_HEADER <= bytes.length) {
    const size = bytes.readUInt32LE(at + 4);
    names.push(word(at));
    at += CHUNK_HEADER + size + (size % 2);
  }
  return at === bytes.length ? names.join("") : "";
}
