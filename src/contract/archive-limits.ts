import { MEGABYTE } from "./limits.ts";

/** What an import takes. docs/limits.md states them. */
export const IMPORT_LIMITS = {
  bytes: 512 * MEGABYTE,
  unpackedBytes: 2048 * MEGABYTE,
  lines: 1_000_000,
  lineBytes: 16 * MEGABYTE,
  nesting: 32,
};

/** A file is sent in pieces of this size, so that no request lasts long on a slow connection. */
export const PIECE_BYTES = MEGABYTE;
