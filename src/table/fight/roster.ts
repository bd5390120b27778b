import type { Foes } from "../../contract/fight.ts";
import { LIMITS } from "../../contract/limits.ts";
import type { Refusal } from "../../contract/refusals.ts";
import type { Distance } from "../../rules/index.ts";
import { addNpc } from "../character/npc.ts";
import { reveal } from "../character/sighting.ts";
import { note } from "../ledger/apply.ts";
import { checkCharacters, visibleNpc } from "../lookup.ts";
import { fightOf, foesOf, get, type Npc } from "../state.ts";
import { refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";
import { deedCard } from "./deeds.ts";

// Who is in a fight.

export function enlist(
  turn: Turn,
  gm: Viewer,
  sceneId: string,
  characterIds: readonly string[],
  field: string,
): Refusal | null {
  const stranger = checkCharacters(turn, gm, characterIds, field, sceneId);
  if (stranger) return stranger;
  for (const id of characterIds) {
    const { track, name } = turn.sheet(id);
    if (track === "dead") return { code: "cannot-act", field, params: { name } };
    if (fightOf(turn.state, id)) return { code: "already-fighting", field, params: { name } };
    note(turn, id, "fighter", {
      sceneId,
      initiative: null,
      escaped: false,
      underway: null,
      interposedIn: null,
      attacked: null,
    });
  }
  return null;
}

export function bringFoes(turn: Turn, gm: Viewer, sceneId: string, { existing, groups }: Foes): Refusal | null {
  const coming = existing.length + groups.reduce((sum, { count }) => sum + count, 0);
  if (foesOf(turn.state, sceneId).length + coming > LIMITS.foes)
    return { code: "too-many", field: "foes", params: { limit: LIMITS.foes } };

  for (const [index, { npcId, distance }] of existing.entries()) {
    const field = `foes.existing.${index}.npcId`;
    const npc = visibleNpc(turn, gm, npcId, field);
    if (refused(npc)) return npc;
    const busy = npc.foe && (npc.foe.sceneId !== sceneId || npc.foe.status === "fighting");
    if (busy) return { code: "already-fighting", field, params: { name: npc.name } };
    if (npc.health === 0) return { code: "npc-cannot-act", field, params: { name: npc.name } };
    enter(turn, sceneId, [npcId], distance);
  }

  for (const [index, { npc, count, distance }] of groups.entries()) {
    const ids: string[] = [];
    for (const name of namesFor(turn, sceneId, npc.name, count)) {
      const id = addNpc(turn, { ...npc, name, known: false }, `foes.groups.${index}.npc`);
      if (refused(id)) return id;
      ids.push(id);
    }
    enter(turn, sceneId, ids, distance);
  }
  return null;
}

function enter(turn: Turn, sceneId: string, npcIds: readonly string[], distance: Distance): void {
  for (const id of npcIds) reveal(turn, id, sceneId);
  const applied = npcIds.flatMap((id) =>
    note(turn, id, "foe", { sceneId, status: "fighting", distance, distances: {} }),
  );
  deedCard(
    turn,
    sceneId,
    npcIds.map((id) => get(turn.state.npcs, id)),
    { kind: "join", distance },
    applied,
  );
}

/** Alike NPCs are numbered on from those already in this fight. Others' names might be secrets. */
function namesFor({ state }: Turn, sceneId: string, name: string, count: number): string[] {
  const taken = new Set(foesOf(state, sceneId).map((npc) => npc.name));
  if (count === 1 && !taken.has(name) && !taken.has(`${name} 1`)) return [name];
  const stem = name.slice(0, LIMITS.name - ` ${LIMITS.foes}`.length);
  const numbered = Array.from({ length: taken.size + count }, (_, index) => `${stem} ${index + 1}`);
  return numbered.filter((each) => !taken.has(each)).slice(0, count);
}

/** A foe that a manoeuvre can be aimed at. */
export function standingFoe(turn: Turn, actor: Viewer, sceneId: string, npcId: string): Npc | Refusal {
  const field = "manoeuvre.npcId";
  const npc = visibleNpc(turn, actor, npcId, field);
  if (refused(npc)) return npc;
  const params = { name: npc.name };
  if (npc.foe?.sceneId !== sceneId || !npc.known) return { code: "not-in-fight", field, params };
  if (npc.foe.status === "fled") return { code: "out-of-reach", field, params };
  return npc.health > 0 ? npc : { code: "target-fallen", field, params };
}
