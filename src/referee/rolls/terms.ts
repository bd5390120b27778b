import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { NpcView } from "../../contract/game/views.ts";
import type { Circumstance, TermsView } from "../../contract/rolls/task.ts";
import type { Stat } from "../../rules/index.ts";
import { isNamedIn } from "../text/fold.ts";
import type { Roll } from "./roll.ts";

export type LevelUse = Exclude<NpcDetails["otherLevels"][number]["when"], "named"> | null;

/** task.level, fight.npc: an NPC's level for one task. One named in the task's title comes first. */
export function levelFor(npc: Pick<NpcDetails, "level" | "otherLevels">, use: LevelUse, title = ""): number {
  const named = npc.otherLevels.find(({ when, task }) => when === "named" && isNamedIn(title, task));
  return (named ?? npc.otherLevels.find(({ when }) => when === use))?.level ?? npc.level;
}

/** The GM's view has every level, but a roll is told only what the players are. */
export function revealedLevel({ level, otherLevels, secrets }: NpcView, use: LevelUse, title = ""): number | null {
  return level === null || secrets?.levelRevealed === false ? null : levelFor({ level, otherLevels }, use, title);
}

/** The terms of a roll that has no rating of the GM's. Like an attack, trying it again is no retry. */
export function plainTerms(title: string, stat: Stat, difficulty: number | null): TermsView {
  const disclosure = difficulty === null ? "secret" : "open";
  return {
    title,
    stat,
    action: null,
    difficulty,
    disclosure,
    hint: null,
    sealed: false,
    initialCost: 0,
    circumstances: [],
    retry: "free",
    npc: null,
  };
}

export function termsAgainst(npc: NpcView, use: LevelUse, title: string, stat: Stat): TermsView {
  const terms = { ...plainTerms(title, stat, revealedLevel(npc, use, title)), npc: { id: npc.id, name: npc.name } };
  return terms.difficulty === null && npc.hint ? { ...terms, disclosure: "hinted", hint: npc.hint } : terms;
}

interface Failed {
  readonly terms: TermsView;
  readonly setAside: readonly Circumstance[];
}

/** task.retry: a failed task again, with the circumstances that an intrusion had set aside. */
export function retryRoll({ terms, setAside }: Failed): Extract<Roll, { kind: "task" }> {
  return {
    kind: "task",
    terms: { ...terms, circumstances: [...terms.circumstances, ...setAside] },
    retry: terms.sealed || terms.retry === "effort",
  };
}
