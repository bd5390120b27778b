import type { Command, CommandName } from "../../contract/game/commands.ts";
import { DECISIONS } from "../decisions.ts";
import type { Entry } from "../entry.ts";
import { find, type GameState, get } from "../state.ts";
import type { Handler } from "../turn.ts";
import { canSee, canSeeScene, type Viewer } from "../view/viewer.ts";

const ABOUT_THE_SCENE: readonly CommandName[] = ["edit-scene", "set-scene-status", "swap-scenes"];

export const setSceneStatus: Handler<"set-scene-status"> = (turn, _, { sceneId, status }) => {
  const { scenes, fights, decisions, open } = turn.state;
  const scene = find(scenes, sceneId);
  if (!scene) return { code: "not-found" };
  const awaited = Object.values(decisions).some(
    ({ kind, entryId }) => DECISIONS[kind].blocking && get(open, entryId).sceneId === sceneId,
  );
  if (status !== "open" && (awaited || find(fights, sceneId))) return { code: "scene-busy" };
  turn.emit({ type: "scene-saved", scene: { ...scene, status } });
  return null;
};

/** Whether a command names a closed scene or an entry of one. A decision that outlived the closing can still be answered. */
export function touchesClosedScene(
  state: GameState,
  actor: Viewer,
  { name, body }: Command,
  record: Entry | null,
): boolean {
  const closed = (id: string): boolean => (find(state.scenes, id)?.status ?? "open") !== "open";
  if (record) return canSee(state, actor, record) && closed(record.sceneId);
  const sceneId = "sceneId" in body && !ABOUT_THE_SCENE.includes(name) ? body.sceneId : null;
  return typeof sceneId === "string" && canSeeScene(state, actor, sceneId) && closed(sceneId);
}
