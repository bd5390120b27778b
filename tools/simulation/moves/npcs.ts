import type { CommandInput } from "../../../src/contract/game/commands.ts";
import type { NpcView, SceneView } from "../../../src/contract/game/views.ts";
import { actorsIn, guardsIn, reservesFor, type Timing, targetsIn } from "../../../src/referee/options/roster.ts";
import { DISTANCES, type Distance, SITUATIONS, STATS } from "../../../src/rules/index.ts";
import type { Chance } from "../seats/chance.ts";
import { harm, npc, WORDS } from "./details.ts";
import { idsOf, npcsAt, type Seat } from "./seat.ts";

type Action = CommandInput<"npc-act">["actions"][number];

export function distance(chance: Chance): Distance {
  return chance.perhaps(0.3, DISTANCES) ?? "immediate";
}

/** A new group, and at times NPCs that exist and are fighting nobody. */
export function foes({ chance, view }: Seat, sceneId: string): CommandInput<"add-foes">["foes"] {
  const existing = chance
    .some(0.3, reservesFor(view, sceneId))
    .map(({ id }) => ({ npcId: id, distance: distance(chance) }));
  const group = { npc: npc(chance), count: chance.between(1, 3), distance: distance(chance) };
  return { existing, groups: existing.length > 1 ? [] : [group] };
}

/** An action for each of some of a scene's NPCs that are able to act. */
export function actions(seat: Seat, sceneId: string, timing: Timing): Action[] {
  const scene = seat.view.scenes.find(({ id }) => id === sceneId);
  const actors = seat.chance.some(timing === "turn" ? 0.9 : 0.5, actorsIn(seat.view, sceneId, timing));
  return scene ? actors.map((actor) => action(seat, scene, actor)) : [];
}

function action(seat: Seat, scene: SceneView, { id: npcId }: NpcView): Action {
  const { chance, view } = seat;
  const pcs = targetsIn(view, scene);
  const actor = { npcId, interceptorId: chance.perhaps(0.4, idsOf(guardsIn(view, scene))) };

  if (pcs.length > 0 && chance.maybe(0.75)) {
    const area = chance.maybe(0.12);
    return {
      ...actor,
      kind: "attack",
      characterIds: chance.several(area ? 0.7 : 0, idsOf(pcs)),
      area,
      minimum: area ? chance.between(0, 2) : 0,
      ranged: chance.maybe(0.3),
      situations: chance.some(0.02, SITUATIONS),
      blow: chance.maybe(0.6) ? {} : { ...harm(chance), stat: chance.pick(STATS) },
      second: chance.maybe(0.12) ? { ...harm(chance), stat: "might", onlyOnHit: chance.maybe(0.7) } : null,
      surprise: chance.perhaps(0.12, ["unaware", "hits"]),
    };
  }
  const others = idsOf(npcsAt(seat, scene.id)).filter((id) => id !== npcId);
  const targetId = chance.perhaps(0.3, others);
  if (targetId !== null) return { ...actor, kind: "clash", targetId, winnerId: chance.perhaps(0.9, [npcId, targetId]) };
  if (chance.maybe(0.4)) return { ...actor, kind: "move", distance: chance.pick(DISTANCES) };
  return { ...actor, kind: chance.pick(["flee", "surrender", "other"]), label: WORDS };
}
