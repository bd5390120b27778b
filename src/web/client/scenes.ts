import type { GameView, SceneView } from "../../contract/game/views.ts";
import { isOpen } from "../../referee/options/scenes.ts";

/** Those in which something can still happen. */
export function openScenes(view: GameView): SceneView[] {
  return view.scenes.filter(isOpen);
}

/** Whether it can only be read. The game's log never closes. */
export function isClosed(view: GameView, sceneId: string): boolean {
  return !isOpen(view.scenes.find(({ id }) => id === sceneId));
}
