import type { Action } from "../../contract/action.ts";
import { LIMITS } from "../../contract/limits.ts";
import { difficultyOf, statOf } from "../../contract/plan/own-task.ts";
import type { RatingDraft } from "./rating.ts";

/** A new kind of action brings its stat, and a distance its difficulty if that is on the scale. */
export function withAction(draft: RatingDraft, action: Action | null): RatingDraft {
  if (!action) return { ...draft, action };
  const stat =
    draft.action?.kind === action.kind && statOf(draft.action) === statOf(action) ? draft.stat : statOf(action);
  const own = difficultyOf(action);
  const difficulty = own === null ? draft.difficulty : own <= LIMITS.difficulty ? own : undefined;
  return { ...draft, action, stat, difficulty };
}
