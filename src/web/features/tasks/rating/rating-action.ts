import { LIMITS } from "../../../../contract/common/limits.ts";
import type { Action } from "../../../../contract/world/action.ts";
import { difficultyOf, statOf } from "../../../../referee/rolls/own-task.ts";
import type { RatingDraft } from "./rating.ts";

/** A new kind of action brings its stat, and a distance its difficulty if that can be offered. */
export function withAction(draft: RatingDraft, action: Action | null): RatingDraft {
  if (!action) return { ...draft, action, difficulty: onScale(draft) };
  const stat =
    draft.action?.kind === action.kind && statOf(draft.action) === statOf(action) ? draft.stat : statOf(action);
  const own = difficultyOf(action);
  const difficulty = own === null ? onScale(draft) : own <= LIMITS.derivedDifficulty ? own : undefined;
  return { ...draft, action, stat, difficulty };
}

/** Only a distance takes a task past 10, so such a difficulty goes with it. */
function onScale({ difficulty }: RatingDraft): number | undefined {
  return (difficulty ?? 0) > LIMITS.difficulty ? undefined : difficulty;
}
