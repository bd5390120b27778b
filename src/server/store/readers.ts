import { canSeeScene, type GameState, type Place, type Viewer } from "../../table/index.ts";

// An entry is indexed under each of its readers, so a page costs the same however much of the scene is hidden.
// No id can be either of these two.
export const EVERYONE = "*";
const GM = "*gm";

/** Stands for the author of what a deadline wrote. */
export const NO_AUTHOR = "";

/** An audience as the tables hold it, in the keys that a viewer may read by. */
type Keys = "everyone" | readonly string[];

/** A character handed over without its old whispers gets a new key, under which only later whispers are indexed. */
function keyOf(readerId: string, handOvers: Place["handOvers"]): string {
  return handOvers && Object.hasOwn(handOvers, readerId) ? `${readerId}/${handOvers[readerId]}` : readerId;
}

export function keysOf({ audience, handOvers }: Omit<Place, "sceneId">): Keys {
  return audience === "everyone" ? audience : [...new Set(audience.flatMap((id) => [id, keyOf(id, handOvers)]))];
}

export function readersOf(keys: Keys): string[] {
  return keys === "everyone" ? [EVERYONE] : [GM, ...keys];
}

/** Within a scene that they may see, a viewer reads whatever is indexed under one of these. */
export function readsAs({ gm, readerIds, handOvers }: Viewer): string[] {
  return gm ? [EVERYONE, GM] : [EVERYONE, ...readerIds.map((id) => keyOf(id, handOvers))];
}

/** For an `audience` column, which holds keys as JSON. */
export function readsColumn(viewer: Viewer, audience: string): boolean {
  const readers = readersOf(JSON.parse(audience) as Keys);
  return readsAs(viewer).some((reader) => readers.includes(reader));
}

/** The scenes that the viewer may see, and the game's log. */
export function visibleSceneIds(state: GameState, viewer: Viewer): string[] {
  return [state.logId, ...Object.keys(state.scenes)].filter((id) => canSeeScene(state, viewer, id));
}
