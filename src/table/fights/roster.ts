import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Foes } from "../../contract/fights/fight.ts";
import { arrivalsOf } from "../../referee/fights/arrivals.ts";
import { enterRefusal } from "../../referee/options/npcs.ts";
import { enlistRefusal } from "../../referee/options/roster.ts";
import type { Distance } from "../../rules/index.ts";
import { addNpc } from "../creatures/feature.ts";
import { note } from "../ledger/apply.ts";
import { reveal } from "../ledger/sightings.ts";
import { combatantsOf, npcsAmong, participant, partOf } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import { checkCharacters, visibleNpc } from "../model/lookup.ts";
import { type Combatant, get, type Npc } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { deedCard } from "./npc-actions.ts";

/** The one way into a fight. One who comes back to it starts afresh. */
function join(tx: Transaction, who: Pick<Combatant, "id" | "sceneId" | "side" | "controllerId" | "distance">): Delta[] {
  const fresh = { initiative: null, distances: {}, underway: null, interposedIn: null, attacked: null };
  return note(tx, who.id, "combatant", { ...who, ...fresh, status: "fighting" });
}

export function enlist(
  tx: Transaction,
  gm: Viewer,
  sceneId: string,
  characterIds: readonly string[],
  field: string,
): Refusal | null {
  const stranger = checkCharacters(tx, gm, characterIds, field, sceneId);
  if (stranger) return stranger;
  for (const id of characterIds) {
    const refusal = enlistRefusal(participant(tx, id, sceneId));
    if (refusal) return { ...refusal, field };
    join(tx, { id, sceneId, side: "party", controllerId: id, distance: "immediate" });
  }
  return null;
}

/** Answers with the id that each arrival has been given. */
export function bringFoes(
  tx: Transaction,
  gm: Viewer,
  sceneId: string,
  { existing, groups }: Foes,
): Map<string, string> | Refusal {
  const coming = existing.length + groups.reduce((sum, { count }) => sum + count, 0);
  const present = (): Npc[] => npcsAmong(tx.state, combatantsOf(tx.state, sceneId));
  if (present().length + coming > LIMITS.foes)
    return { code: "too-many", field: "foes", params: { limit: LIMITS.foes } };

  for (const [index, { npcId, distance }] of existing.entries()) {
    const field = `foes.existing.${index}.npcId`;
    const npc = visibleNpc(tx, gm, npcId, field);
    if (refused(npc)) return npc;
    const refusal = enterRefusal(partOf(tx.state, npc), sceneId);
    if (refusal) return { ...refusal, field };
    enter(tx, sceneId, [npcId], distance);
  }

  const taken = present().map(({ name }) => name);
  const arrivals = arrivalsOf(groups, taken);
  const made = new Map<string, string>();
  for (const [index, { npc, count, distance }] of groups.entries()) {
    // Reinforcements join those of their name.
    const alike = present().find(({ group }) => group?.name === npc.name)?.group;
    const group = alike ?? (count > 1 ? { id: tx.world.newId(), name: npc.name } : undefined);
    const ids: string[] = [];
    for (const arrival of arrivals[index] ?? []) {
      const details = { ...arrival.npc, name: arrival.name, known: false, ...(group && { group }) };
      const id = addNpc(tx, details, `foes.groups.${index}.npc`);
      if (refused(id)) return id;
      ids.push(id);
      made.set(arrival.id, id);
    }
    enter(tx, sceneId, ids, distance);
  }
  return made;
}

function enter(tx: Transaction, sceneId: string, npcIds: readonly string[], distance: Distance): void {
  for (const id of npcIds) reveal(tx, id, sceneId);
  const applied = npcIds.flatMap((id) => join(tx, { id, sceneId, side: "foes", controllerId: null, distance }));
  const npcs = npcIds.map((id) => get(tx.state.npcs, id));
  deedCard(tx, sceneId, npcs, { kind: "join", distance }, applied);
}
