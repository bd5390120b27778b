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

type Stage = Pick<SceneView, "hidden" | "cast"> | undefined;

/** Whether a character can act, and be acted upon, in a scene. */
export function isPresent(scene: Stage, characterId: string): boolean {
  return scene !== undefined && !scene.hidden && isAmong(scene.cast, characterId);
}

/** The scenes in which a character can start something. */
export function scenesOpenTo(scenes: readonly SceneView[], characterId: string): SceneView[] {
  return scenes.filter((scene) => isOpen(scene) && isPresent(scene, characterId));
}

/** From the likeliest place for a card to the least: shown before hidden, the story before talk, and the newest first. */
export function likeliestFirst<Scene extends Pick<SceneView, "kind" | "hidden">>(scenes: readonly Scene[]): Scene[] {
  const rank = ({ kind, hidden }: Scene): number => (hidden ? 2 : 0) + Number(kind === "talk");
  return scenes.toReversed().sort((a, b) => rank(a) - rank(b));
}

type Castable = Pick<CharacterView, "id" | "status" | "sheet">;

/** The approved characters in a cast who are not known to be dead. A page knows that only of the sheets that it sees. */
export function livingIn<Character extends Castable>(characters: readonly Character[], cast: Audience): Character[] {
  return characters.filter(
    ({ id, status, sheet }) => status === "approved" && sheet?.track !== "dead" && isAmong(cast, id),
  );
}

/** The others who can see what a character does, and so may help, join in or pay for a reroll. */
export function alliesOf<Character extends Castable>(
  characterId: string,
  characters: readonly Character[],
  scene: Stage,
  audience: Audience,
): Character[] {
  return livingIn(characters, audience).filter(({ id }) => id !== characterId && isPresent(scene, id));
}
