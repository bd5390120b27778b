import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { COMMANDS, type Command } from "../../contract/game/commands.ts";
import type { SceneDetails } from "../../contract/story/scene.ts";
import { DECISIONS } from "../../referee/options/decisions.ts";
import { isOpen } from "../../referee/options/scenes.ts";
import { ruling } from "../ledger/ruling.ts";
import type { Entry } from "../model/cards.ts";
import { controllersOf } from "../model/combatants.ts";
import type { Handler } from "../model/feature.ts";
import { checkCharacters } from "../model/lookup.ts";
import { find, type GameState, get } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { canSee, canSeeScene, type Viewer } from "../model/viewer.ts";
import { landDrifters } from "../world/gravity.ts";

export const createScene: Handler<"create-scene"> = (tx, actor, { scene }) => {
  if (Object.keys(tx.state.scenes).length >= LIMITS.scenes)
    return { code: "too-many", params: { limit: LIMITS.scenes } };
  return save(tx, actor, tx.world.newId(), scene);
};

export const editScene: Handler<"edit-scene"> = (tx, actor, { sceneId, scene }) =>
  find(tx.state.scenes, sceneId) ? save(tx, actor, sceneId, scene) : { code: "not-found" };

export const swapScenes: Handler<"swap-scenes"> = (tx, _, { sceneId, otherId }) => {
  const [scene, other] = [find(tx.state.scenes, sceneId), find(tx.state.scenes, otherId)];
  if (!scene || !other) return { code: "not-found" };
  tx.emit({ type: "scene-saved", scene: { ...scene, rank: other.rank } });
  tx.emit({ type: "scene-saved", scene: { ...other, rank: scene.rank } });
  return null;
};

function save(tx: Transaction, actor: Viewer, id: string, details: SceneDetails): string | Refusal {
  const cast = details.cast === "everyone" ? details.cast : [...new Set(details.cast)];
  const stranger = cast === "everyone" ? null : checkCharacters(tx, actor, cast, "scene.cast");
  if (stranger) return stranger;
  const played = controllersOf(tx.state, id);
  if (played.some((characterId) => details.hidden || (cast !== "everyone" && !cast.includes(characterId)))) {
    return { code: "fight-running", field: details.hidden ? "scene.hidden" : "scene.cast" };
  }
  const before = find(tx.state.scenes, id);
  const { terrain, gravity } = details;
  const { status = "open", rank = Object.keys(tx.state.scenes).length } = before ?? {};
  tx.emit({ type: "scene-saved", scene: { ...details, id, cast, status, rank } });
  if (before && (before.terrain !== terrain || before.gravity !== gravity))
    ruling(tx, id, { kind: "surroundings", terrain, gravity });
  landDrifters(tx);
  return id;
}

export const setSceneStatus: Handler<"set-scene-status"> = (tx, _, { sceneId, status }) => {
  const { scenes, fights, decisions, open } = tx.state;
  const scene = find(scenes, sceneId);
  if (!scene) return { code: "not-found" };
  const awaited = Object.values(decisions).some(
    ({ kind, entryId }) => DECISIONS[kind].blocking && get(open, entryId).sceneId === sceneId,
  );
  if (status !== "open" && (awaited || find(fights, sceneId))) return { code: "scene-busy" };
  tx.emit({ type: "scene-saved", scene: { ...scene, status } });
  return null;
};

/** Whether a command names a closed scene or an entry of one. A decision that outlived the closing can still be answered. */
export function touchesClosedScene(
  state: GameState,
  actor: Viewer,
  { name, body }: Command,
  record: Entry | null,
): boolean {
  const closed = (id: string): boolean => !isOpen(find(state.scenes, id));
  if (record) return canSee(state, actor, record) && closed(record.sceneId);
  const sceneId = "sceneId" in body && !COMMANDS[name].evenIfClosed ? body.sceneId : null;
  return typeof sceneId === "string" && canSeeScene(state, actor, sceneId) && closed(sceneId);
}
