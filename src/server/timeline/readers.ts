import type { Audience } from "../../contract/primitives.ts";
import type { Viewer } from "../../table/index.ts";

// An entry is indexed under each of its readers, so a page costs the same however much of the scene is hidden.
// No id can be either of these two.
const EVERYONE = "*";
const GM = "*gm";

/** Stands for the author of what a deadline wrote. */
export const NO_AUTHOR = "";

export function readersOf(audience: Audience): string[] {
  return audience === "everyone" ? [EVERYONE] : [GM, ...new Set(audience)];
}

/** Within a scene that they may see, a viewer reads whatever is indexed under one of these. */
export function readsAs(viewer: Viewer): string[] {
  return viewer.gm ? [EVERYONE, GM] : [EVERYONE, ...viewer.addresses];
}
