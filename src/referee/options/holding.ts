import type { Audience } from "../../contract/common/primitives.ts";
import type { Roller } from "../rolls/roll.ts";
import { type Participant, participantOf } from "./action.ts";
import { alliesOf } from "./scenes.ts";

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
