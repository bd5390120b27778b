import type { Audience } from "../../contract/common/primitives.ts";
import type { CharacterView, SceneView } from "../../contract/game/views.ts";

// Who can do anything in a scene. The game's log is no scene, and is passed as undefined.

/** A closed or archived scene can only be read. The game's log never closes. */
export function isOpen(scene: Pick<SceneView, "status"> | undefined): boolean {
  return scene === undefined || scene.status === "open";
}

/** Whether a scene's cast or an audience includes a character. */
export function isAmong(ids: Audience, characterId: string): boolean {
  return ids === "everyone" || ids.includes(characterId);
}

export type Stage = Pick<SceneView, "hidden" | "cast"> | undefined;

/** Whether a character can act, and be acted upon, in a scene. */
export function isPresent(scene: Stage, characterId: string): boolean {
  return scene !== undefined && !scene.hidden && isAmong(scene.cast, characterId);
}

/** The scenes in which a character can start something. */
export function scenesOpenTo(scenes: readonly SceneView[], characterId: string): SceneView[] {
  return scenes.filter((scene) => isOpen(scene) && isPresent(scene, characterId));
}

export type Castable = Pick<CharacterView, "id" | "status" | "sheet">;

/** The approved characters in a cast who are not known to be dead. A page knows that only of the sheets that it sees. */
export function livingIn<Character extends Castable>(characters: readonly Character[], cast: Audience): Character[] {
  return characters.filter(
    ({ id, status, sheet }) => status === "approved" && sheet?.track !== "dead" && isAmong(cast, id),
  );
}
