import { diff3Merge } from "node-diff3";

/** Joins two texts that grew from `base`, line by line. Where both changed the same lines, both versions stay. */
export function merge(base: string, mine: string, theirs: string): string {
  if (theirs === base || theirs === mine) return mine;
  if (mine === base) return theirs;
  return diff3Merge(linesOf(mine), linesOf(base), linesOf(theirs))
    .flatMap(({ ok, conflict }) => (conflict ? [...conflict.b, ...conflict.a] : (ok ?? [])))
    .join("\n");
}

function linesOf(text: string): string[] {
  return text === "" ? [] : text.split("\n");
}
