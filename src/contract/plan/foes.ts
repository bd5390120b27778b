import { type Bearing, conditionModifiers, type Distance, type Modifier, type Stat } from "../../rules/index.ts";
import type { EntryOf } from "../entries.ts";
import type { Condition, FightView, Foe } from "../fight.ts";
import { isNamedIn } from "../fold.ts";
import type { NpcDetails } from "../npc.ts";
import type { TermsView } from "../task.ts";
import type { GameView, NpcView } from "../views.ts";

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

/** The fight in a scene, if this character takes part in it. */
export function fightOf(view: GameView, sceneId: string, characterId: string): FightView | undefined {
  return view.fights.find(
    ({ id, fighters }) => id === sceneId && fighters.some((each) => each.characterId === characterId && !each.escaped),
  );
}

export function distanceTo(foe: Foe, characterId: string): Distance {
  return foe.distances[characterId] ?? foe.distance;
}

/** defence.surprise, team.draw: whoever draws an attack has seen it coming. */
export function takesBySurprise({
  surprise,
  drawnFromId,
}: Pick<EntryOf<"strike">, "surprise" | "drawnFromId">): boolean {
  return surprise !== null && drawnFromId === null;
}

export function hasCondition(conditions: readonly Condition[], kind: Condition["kind"]): boolean {
  return conditions.some((condition) => condition.kind === kind);
}

/** A condition that has covered its actions may still have an NPC turn's defences to cover. */
export function modifiersFrom(conditions: readonly Condition[], bearing: Bearing): Modifier[] {
  const kinds = conditions.filter(({ actions }) => bearing !== "action" || actions !== 0).map(({ kind }) => kind);
  return conditionModifiers(kinds, bearing);
}
