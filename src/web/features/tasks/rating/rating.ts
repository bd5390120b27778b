import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import type { NpcView } from "../../../../contract/game/views.ts";
import type { Settings } from "../../../../contract/members/settings.ts";
import type { Disclosure, Rating } from "../../../../contract/rolls/task.ts";
import type { Action } from "../../../../contract/world/action.ts";
import type { Stat } from "../../../../rules/index.ts";

/** A rating as the GM fills it in. No difficulty is presumed. */
export interface RatingDraft extends Omit<Rating, "difficulty"> {
  readonly difficulty: number | undefined;
  readonly disclosure: Disclosure;
}

export function blankRating({ disclosure }: Settings, stat: Stat, action: Action | null = null): RatingDraft {
  return {
    stat,
    action,
    difficulty: undefined,
    disclosure,
    hint: null,
    sealed: false,
    initialCost: 0,
    circumstances: [],
    retry: "effort",
    takesAction: true,
    npcId: null,
    armed: null,
  };
}

/** Null until it has a difficulty. */
export function ratingOf({ difficulty, armed, ...rest }: RatingDraft): Rating | null {
  if (difficulty === undefined) return null;
  // intrusion.routine: the intrusion's own difficulty is only for a task that has none.
  return { ...rest, difficulty, armed: armed && difficulty > 0 ? { ...armed, difficulty: null } : armed };
}

/** task.level. Taking a hidden level as the difficulty must not publish it. */
export function againstNpc(draft: RatingDraft, npc: NpcView | undefined): RatingDraft {
  if (!npc) return { ...draft, npcId: null };
  // A task cannot name one that the players do not know of, so that gives only its level.
  if (npc.secrets?.known === false) return notOpen({ ...draft, npcId: null, difficulty: npc.level ?? undefined });
  const filled = { ...draft, npcId: npc.id, difficulty: npc.level ?? draft.difficulty, hint: npc.hint ?? draft.hint };
  return npc.secrets?.levelRevealed ? filled : notOpen(filled);
}

/** A sealed task is never open. */
export function withSeal(draft: RatingDraft, sealed: boolean): RatingDraft {
  return sealed ? notOpen({ ...draft, sealed }) : { ...draft, sealed };
}

function notOpen(draft: RatingDraft): RatingDraft {
  return draft.disclosure === "open" ? { ...draft, disclosure: "hinted" } : draft;
}

/** The label of the button that rates a proposal, which says whether the die will fall or the task go back to its player. */
export function useRateText({ askFirst, stat }: EntryOf<"proposal">, draft: RatingDraft): string {
  const { t } = useTranslation();
  const { difficulty } = draft;
  if (difficulty === undefined) return t("decisions.chooseDifficulty");
  const goesBack = askFirst || draft.stat !== stat || draft.initialCost > 0;
  return t(goesBack ? "decisions.proposal.tell" : "decisions.proposal.resolve", { difficulty });
}
