import type { FightView } from "../../../contract/fights/fight.ts";
import type { CharacterView, GameView, NpcView, SceneView } from "../../../contract/game/views.ts";
import { livingIn } from "../../../referee/options/scenes.ts";

export function fightAt({ fights }: GameView, sceneId: string | undefined): FightView | undefined {
  return fights.find(({ id }) => id === sceneId);
}

export function livingCast(view: GameView, scene: SceneView): CharacterView[] {
  return livingIn(view.characters, scene.cast);
}

/** The foes that have not fallen, fled or surrendered. */
export function standingIn({ npcs }: GameView, { foes }: FightView): NpcView[] {
  return npcs.filter(
    ({ id, fallen }) => !fallen && foes.some(({ npcId, status }) => npcId === id && status === "fighting"),
  );
}
