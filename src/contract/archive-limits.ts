import { LIMITS, MEGABYTE } from "./limits.ts";

/**
 * What an import takes; a file's size is bounded only by the site's room. docs/limits.md states them. Each is above
 * what play allows, since a deadline is never refused and older releases let a game grow further.
 */
export const IMPORT_LIMITS = {
  lineBytes: 2.5 * LIMITS.stateBytes,
  nesting: LIMITS.nesting,
  stateValues: 2.5 * LIMITS.stateValues,
  /** Of any other line, and of each part of the state. */
  values: 2 * LIMITS.partValues,
  members: 5 * LIMITS.members,
  decisions: 5 * LIMITS.decisions,
  /** Entries and pictures together. */
  keys: 1.5 * LIMITS.entries,
};

/** A file is sent in pieces of this size, so that no request lasts long on a slow connection. */
export const PIECE_BYTES = MEGABYTE;
