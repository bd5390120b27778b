import type { GameView, SceneView } from "../../contract/game/views.ts";
import { type CharacterWithSheet, castOf } from "./people.ts";

/** The characters that the viewer can act for, which are those whose sheets they see: their own, or as GM any. */
export function playable(view: GameView, scene?: SceneView): CharacterWithSheet[] {
  return castOf(view, scene).filter((character): character is CharacterWithSheet => character.sheet !== null);
}
