import { LIMITS } from "../../contract/common/limits.ts";
import type { DecisionView, GameView } from "../../contract/game/views.ts";

/** The decisions that one command can answer with this one: those of its kind, for the same character in the same scene. */
export function batchOf({ decisions }: Pick<GameView, "decisions">, one: DecisionView): DecisionView[] {
  const alike = ({ kind, characterIds, entry }: DecisionView): boolean =>
    kind === one.kind && characterIds[0] === one.characterIds[0] && entry.sceneId === one.entry.sceneId;
  return decisions.filter(alike).slice(0, LIMITS.batch);
}
