import type { SceneView } from "../../../contract/game/views.ts";

/** The props of a drawer in which the GM does something in a scene. */
export interface SceneForm {
  readonly scene: SceneView;
  readonly onClose: () => void;
}
