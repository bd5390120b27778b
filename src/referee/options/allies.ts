import type { Audience } from "../../contract/common/primitives.ts";
import type { Roller } from "../rolls/roll.ts";
import { type Participant, participantOf } from "./action.ts";
import { type Castable, isPresent, livingIn, type Stage } from "./scenes.ts";

/** The others who can see what a character does, and so may help, join in or pay for a reroll. */
export function alliesOf<Character extends Castable>(
  characterId: string,
  characters: readonly Character[],
  scene: Stage,
  audience: Audience,
): Character[] {
  return livingIn(characters, audience).filter(({ id }) => id !== characterId && isPresent(scene, id));
}

/** Those of a character's allies for whom a roll can be held: in a fight, only those who have yet to act in this window. */
export function stillToCome(who: Participant, allies: readonly Participant[]): Participant[] {
  return allies.filter(
    ({ owed }) => who.fighting !== "here" || owed.some(({ kind }) => kind === "action" || kind === "initiative"),
  );
}

/** The same, from what a page holds. */
export function alliesToCome({ view, sceneId, character }: Roller, audience: Audience = "everyone"): Participant[] {
  const scene = view.scenes.find(({ id }) => id === sceneId);
  const allies = alliesOf(character.id, view.characters, scene, audience);
  return stillToCome(
    participantOf(view, sceneId, character),
    allies.map((ally) => participantOf(view, sceneId, ally)),
  );
}
