import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { CombatantView, FightView, Position } from "../../contract/fights/fight.ts";
import type { EntryOf } from "../../contract/game/entries.ts";
import type { GameView, NpcView } from "../../contract/game/views.ts";
import type { TermsView } from "../../contract/rolls/task.ts";
import type { Distance, Stat } from "../../rules/index.ts";
import { isNamedIn } from "../text/fold.ts";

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

export function takesPart({ status }: CombatantView): boolean {
  return status !== "escaped";
}

export function isFoe(combatant: CombatantView): boolean {
  return combatant.side === "foes" && takesPart(combatant);
}

/** A character's or an NPC's part in a fight, if it takes one. */
export function combatantIn(fight: FightView | undefined, id: string): CombatantView | undefined {
  return fight?.combatants.find((combatant) => combatant.id === id && takesPart(combatant));
}

/** The fight in a scene, if this character or NPC takes part in it. */
export function fightOf(view: GameView, sceneId: string, id: string): FightView | undefined {
  return view.fights.find((fight) => fight.id === sceneId && combatantIn(fight, id));
}

/** Whether it takes part in any scene's fight. */
export function isFighting({ fights }: GameView, id: string): boolean {
  return fights.some((fight) => combatantIn(fight, id));
}

export function distanceTo(foe: Position, characterId: string): Distance {
  return foe.distances[characterId] ?? foe.distance;
}

/** defence.surprise, team.draw: whoever draws an attack has seen it coming. */
export function takesBySurprise({
  surprise,
  drawnFromId,
}: Pick<EntryOf<"strike">, "surprise" | "drawnFromId">): boolean {
  return surprise !== null && drawnFromId === null;
}
