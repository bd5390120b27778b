import type { FightView } from "../../../contract/fights/fight.ts";
import type { CharacterView, GameView, NpcView, SceneView } from "../../../contract/game/views.ts";
import { fightOf } from "../../../referee/rolls/foes.ts";
import { castOf } from "../../client/people.ts";

// Whom the GM's forms offer. The table has the last word.

/** An NPC acts in its next turn, or at once. */
export type Timing = "turn" | "now";

export function fightAt({ fights }: GameView, sceneId: string | undefined): FightView | undefined {
  return fights.find(({ id }) => id === sceneId);
}

export function livingCast(view: GameView, scene: SceneView): CharacterView[] {
  return castOf(view, scene).filter(({ sheet }) => sheet?.track !== "dead");
}

/** The characters that can be attacked in a scene: during a fight, only those in it. */
export function targetsIn(view: GameView, scene: SceneView): CharacterView[] {
  return livingCast(view, scene).filter(({ id }) => !fightAt(view, scene.id) || fightOf(view, scene.id, id));
}

/** The characters that are in no fight. */
export function recruitsIn(view: GameView, scene: SceneView): CharacterView[] {
  return livingCast(view, scene).filter(({ id }) => !view.fights.some((fight) => fightOf(view, fight.id, id)));
}

/** The NPCs that could enter this scene's fight, or come back to it. */
export function reservesFor({ npcs, fights }: GameView, sceneId: string): NpcView[] {
  const busy = fights.flatMap(({ id, foes }) => foes.filter(({ status }) => id !== sceneId || status === "fighting"));
  return npcs.filter(({ id, fallen }) => !fallen && !busy.some(({ npcId }) => npcId === id));
}

/** The foes that have not fallen, fled or surrendered. */
export function standingIn({ npcs }: GameView, { foes }: FightView): NpcView[] {
  return npcs.filter(
    ({ id, fallen }) => !fallen && foes.some(({ npcId, status }) => npcId === id && status === "fighting"),
  );
}

/** The NPCs that can act in a scene, foes first. `arriving` join its fight before they act. */
export function actorsIn(
  view: GameView,
  sceneId: string,
  timing: Timing,
  arriving: readonly { readonly npcId: string }[] = [],
): NpcView[] {
  const fight = fightAt(view, sceneId);
  const engaged = view.fights.flatMap(({ foes }) => foes);
  const others = reservesFor(view, sceneId).filter(
    ({ id, kind }) =>
      arriving.some(({ npcId }) => npcId === id) ||
      (!engaged.some(({ npcId }) => npcId === id) && (!fight || kind === "object")),
  );
  // damage.condition: a stun with no turn left to cover ends as the next one begins.
  return [...(fight ? standingIn(view, fight) : []), ...others].filter(
    ({ conditions }) => !conditions.some(({ kind, turns }) => kind === "stunned" && (timing === "now" || turns !== 0)),
  );
}
