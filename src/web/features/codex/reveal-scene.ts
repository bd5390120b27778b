import type { SceneView } from "../../../contract/game/views.ts";
import { isAmong } from "../../../referee/options/scenes.ts";

type Scene = Pick<SceneView, "id" | "status" | "hidden" | "cast">;

/** The open scenes in which a card would be seen by all of these. */
function scenesFor<Each extends Scene>(scenes: readonly Each[], characterIds: readonly string[]): Each[] {
  return scenes.filter(
    ({ status, hidden, cast }) => status === "open" && !hidden && characterIds.every((id) => isAmong(cast, id)),
  );
}

/** Where to tell of a revelation: the first of the `likely` scenes that reaches its readers, or else the last that does. */
export function sceneToTell<Each extends Scene>(
  scenes: readonly Each[],
  characterIds: readonly string[],
  likely: readonly (string | undefined)[],
): Each | undefined {
  const reaching = scenesFor(scenes, characterIds);
  return likely.map((sceneId) => reaching.find(({ id }) => id === sceneId)).find(Boolean) ?? reaching.at(-1);
}
