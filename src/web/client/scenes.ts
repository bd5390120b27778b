import type { GameView, SceneView } from "../../contract/game/views.ts";

/** Those in which something can still happen. */
export function openScenes(view: GameView): SceneView[] {
  return view.scenes.filter(({ status }) => status === "open");
}

/** Whether it can only be read. The game's log never closes. */
export function isClosed(view: GameView, sceneId: string): boolean {
  return view.scenes.some(({ id, status }) => id === sceneId && status !== "open");
}
