import type { DecisionKind, SceneView } from "../../contract/game/views.ts";
import { isOpen } from "./scenes.ts";

/** What the GM answers by posting, or dismisses. Nobody else sees it. */
export function isQueued(kind: DecisionKind): boolean {
  return kind === "move-on" || kind === "result";
}

/** The GM's queue also holds the abilities that ask her something, each of which has an answer of its own. */
export function isInQueue(kind: DecisionKind): boolean {
  return isQueued(kind) || kind === "question";
}

/** Whether a post can wait for replies in a scene. A fight has turns of its own, and prose holds nobody up in it. */
export function takesTurns(
  scene: Pick<SceneView, "kind" | "hidden" | "status"> | undefined,
  fighting: boolean,
): boolean {
  return scene !== undefined && scene.kind !== "talk" && !scene.hidden && isOpen(scene) && !fighting;
}
