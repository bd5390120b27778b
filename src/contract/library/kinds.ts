// This file imports no schema, so that the browser can use it.

export const LIBRARY_KINDS = [
  "ability",
  "skill",
  "weapon",
  "armor",
  "gear",
  "cypher",
  "artifact",
  "creature",
  "table",
] as const;
export type LibraryKind = (typeof LIBRARY_KINDS)[number];

/** No player is ever shown one of these. */
export const GM_KINDS: readonly LibraryKind[] = ["creature", "table"];

/** Numenera too start hidden, or a player could look up what an unidentified one does. */
export function startsHidden(kind: LibraryKind): boolean {
  return GM_KINDS.includes(kind) || kind === "cypher" || kind === "artifact";
}
