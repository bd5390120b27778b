import { useState } from "react";
import type { ProjectCard } from "../../../contract/workshop/cards.ts";
import type { ProjectTerms } from "../../../contract/workshop/project.ts";
import { usualTerms } from "../../../referee/rolls/project.ts";
import { MAX_ITEM_LEVEL } from "../../../rules/index.ts";
import type { Problem } from "../../client/request.ts";
import { wholeFaults } from "../../kit/forms/faults.ts";
import { draftOf, type TermsDraft, termsFaults, termsOf } from "./terms-draft.ts";

/** The GM's side of a project's form. */
export interface Approval {
  /** Null until the goal says enough to be rated. */
  readonly draft: TermsDraft | null;
  readonly change: (changes: Partial<TermsDraft>) => void;
  readonly note: string;
  readonly setNote: (note: string) => void;
  readonly check: () => Problem[];
  readonly body: { readonly terms: Partial<ProjectTerms>; readonly note: string };
}

export function isRatable(goal: ProjectCard["goal"]): boolean {
  return wholeFaults("level", goal.thing.level, 1, MAX_ITEM_LEVEL).length === 0;
}

/** What she has not touched follows the terms already `agreed`, or else the rules for the goal as it is typed. */
export function useApproval(goal: ProjectCard["goal"], agreed: ProjectTerms | null = null, noted = ""): Approval {
  const [changes, setChanges] = useState<Partial<TermsDraft>>({});
  const [note, setNote] = useState(noted);
  const draft = isRatable(goal) ? { ...draftOf(agreed ?? usualTerms(goal, changes.difficulty)), ...changes } : null;
  return {
    draft,
    change: (more) => setChanges({ ...changes, ...more }),
    note,
    setNote,
    check: () => (draft ? termsFaults(draft) : []),
    body: { terms: draft ? termsOf(draft) : {}, note },
  };
}
