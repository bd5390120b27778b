import type { Refusal } from "../../contract/common/refusals.ts";
import type { CharacterView, GameView, NpcView, SceneView } from "../../contract/game/views.ts";
import { hasCondition } from "../effects/running.ts";
import { combatantIn, fightAt } from "../fights/combatants.ts";
import { canReact, type Participant, participantOf } from "./action.ts";
import { isAmong, livingIn } from "./scenes.ts";

// Which characters may enter a fight, be attacked by an NPC, or intercept one.

export function enlistRefusal({ name, track, fighting }: Participant): Refusal | null {
  if (track === "dead") return { code: "cannot-act", params: { name } };
  return fighting ? { code: "already-fighting", params: { name } } : null;
}

/** While a scene has a fight, only those who take part in it can be attacked there. */
export function canBeAttacked({ fighting }: Participant, inFight: boolean): boolean {
  return !inFight || fighting === "here";
}

/** fight.intercept */
export function canIntercept(who: Participant): boolean {
  return who.fighting === "here" && canReact(who) && hasCondition(who.effects, "guard");
}

// The same answers as lists, from what a page holds.

type Roster = Pick<GameView, "characters" | "fights" | "decisions">;

function castWho(view: Roster, { id, cast }: SceneView, may: (who: Participant) => boolean): CharacterView[] {
  return livingIn(view.characters, cast).filter((character) => may(participantOf(view, id, character)));
}

export function recruitsIn(view: Roster, scene: SceneView): CharacterView[] {
  return castWho(view, scene, (who) => !enlistRefusal(who));
}

export function targetsIn(view: Roster, scene: SceneView): CharacterView[] {
  const inFight = view.fights.some(({ id }) => id === scene.id);
  return castWho(view, scene, (who) => canBeAttacked(who, inFight));
}

/** fight.companion: those that an NPC can attack as well. Outside a fight, one is wherever its character is. */
export function companionsAt(view: Pick<GameView, "npcs" | "fights">, scene: SceneView): NpcView[] {
  const fight = fightAt(view, scene.id);
  return view.npcs.filter(
    ({ id, companionOf, fallen }) =>
      companionOf && !fallen && (fight ? combatantIn(fight, id) : isAmong(scene.cast, companionOf)),
  );
}

export function guardsIn(view: Roster, scene: SceneView): CharacterView[] {
  return castWho(view, scene, canIntercept);
}
