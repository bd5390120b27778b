import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { SceneDetails } from "../../contract/story/scene.ts";
import { ruling } from "../fight/ruling.ts";
import { checkCharacters } from "../lookup.ts";
import { fightersOf, find } from "../state.ts";
import type { Handler, Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";
import { landDrifters } from "../world/gravity.ts";

export const createScene: Handler<"create-scene"> = (turn, actor, { scene }) => {
  if (Object.keys(turn.state.scenes).length >= LIMITS.scenes)
    return { code: "too-many", params: { limit: LIMITS.scenes } };
  return save(turn, actor, turn.world.newId(), scene);
};

export const editScene: Handler<"edit-scene"> = (turn, actor, { sceneId, scene }) =>
  find(turn.state.scenes, sceneId) ? save(turn, actor, sceneId, scene) : { code: "not-found" };

export const swapScenes: Handler<"swap-scenes"> = (turn, _, { sceneId, otherId }) => {
  const [scene, other] = [find(turn.state.scenes, sceneId), find(turn.state.scenes, otherId)];
  if (!scene || !other) return { code: "not-found" };
  turn.emit({ type: "scene-saved", scene: { ...scene, rank: other.rank } });
  turn.emit({ type: "scene-saved", scene: { ...other, rank: scene.rank } });
  return null;
};

function save(turn: Turn, actor: Viewer, id: string, details: SceneDetails): string | Refusal {
  const cast = details.cast === "everyone" ? details.cast : [...new Set(details.cast)];
  const stranger = cast === "everyone" ? null : checkCharacters(turn, actor, cast, "scene.cast");
  if (stranger) return stranger;
  const fighting = fightersOf(turn.state, id).filter(({ fighter }) => !fighter.escaped);
  if (fighting.some((character) => details.hidden || (cast !== "everyone" && !cast.includes(character.id)))) {
    return { code: "fight-running", field: details.hidden ? "scene.hidden" : "scene.cast" };
  }
  const before = find(turn.state.scenes, id);
  const { terrain, gravity } = details;
  const { status = "open", rank = Object.keys(turn.state.scenes).length } = before ?? {};
  turn.emit({ type: "scene-saved", scene: { ...details, id, cast, status, rank } });
  if (before && (before.terrain !== terrain || before.gravity !== gravity))
    ruling(turn, id, { kind: "surroundings", terrain, gravity });
  landDrifters(turn);
  return id;
}
