import type { GameState } from "../state.ts";
import { canSeeCharacter, canSeeNpc, type Viewer } from "./viewer.ts";

/** Whether a picture is the portrait of a character or an NPC that the viewer can see. */
export function seesPortrait(state: GameState, viewer: Viewer, pictureId: string): boolean {
  return (
    Object.values(state.characters).some((one) => one.portraitId === pictureId && canSeeCharacter(viewer, one)) ||
    Object.values(state.npcs).some((npc) => npc.portraitId === pictureId && canSeeNpc(state, viewer, npc))
  );
}
