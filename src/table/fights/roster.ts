import { LIMITS } from "../../contract/common/limits.ts";
import type { Named } from "../../contract/common/primitives.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Foes, Side } from "../../contract/fights/fight.ts";
import { arrivalsOf, headcount } from "../../referee/fights/arrivals.ts";
import { enterRefusal } from "../../referee/options/npcs.ts";
import { enlistRefusal } from "../../referee/options/roster.ts";
import type { Distance } from "../../rules/index.ts";
import { addNpc } from "../creatures/feature.ts";
import { changeCombatant, note } from "../ledger/apply.ts";
import { followIntoFight } from "../ledger/companions.ts";
import { ruling } from "../ledger/ruling.ts";
import { reveal } from "../ledger/sightings.ts";
import { get } from "../model/by-id.ts";
import {
  combatantIn,
  combatantsOf,
  companionsOf,
  newCombatant,
  npcsAmong,
  participant,
  partOf,
} from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import { checkCharacters, visibleNpc } from "../model/lookup.ts";
import type { Npc } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";
import { deedCard } from "./npc-actions.ts";
import { runningFight } from "./window.ts";

/** The one way into a fight, but for companions. */
function join(tx: Transaction, who: Parameters<typeof newCombatant>[0]): Delta[] {
  return note(tx, who.id, "combatant", newCombatant(who));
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
    for (const companion of companionsOf(tx.state, id)) followIntoFight(tx, companion);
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
  const coming = headcount({ existing, groups });
  const present = (): Npc[] => npcsAmong(tx.state, combatantsOf(tx.state, sceneId));
  if (present().length + coming > LIMITS.foes)
    return { code: "too-many", field: "foes", params: { limit: LIMITS.foes } };

  for (const [index, { npcId, distance, side = "foes" }] of existing.entries()) {
    const field = `foes.existing.${index}.npcId`;
    const npc = visibleNpc(tx, gm, npcId, field);
    if (refused(npc)) return npc;
    const refusal = enterRefusal(partOf(tx.state, npc), sceneId);
    if (refusal) return { ...refusal, field };
    enter(tx, sceneId, [npcId], distance, side);
  }

  const taken = present().map(({ name }) => name);
  const arrivals = arrivalsOf(groups, taken);
  const made = new Map<string, string>();
  for (const [index, { npc, count, distance, side = "foes" }] of groups.entries()) {
    const alike = groupNamed(tx, sceneId, npc.name, side);
    const group = alike ?? (count > 1 ? { id: tx.world.newId(), name: npc.name } : undefined);
    const ids: string[] = [];
    for (const arrival of arrivals[index] ?? []) {
      const details = { ...arrival.npc, name: arrival.name, known: false, ...(group && { group }) };
      const id = addNpc(tx, details, `foes.groups.${index}.npc`);
      if (refused(id)) return id;
      ids.push(id);
      made.set(arrival.id, id);
    }
    enter(tx, sceneId, ids, distance, side);
  }
  return made;
}

/** Reinforcements and turncoats join those of their name on their side. */
function groupNamed({ state }: Transaction, sceneId: string, name: string, side: Side): Named | undefined {
  const fellows = combatantsOf(state, sceneId).filter((each) => each.side === side);
  return npcsAmong(state, fellows).find(({ group }) => group?.name === name)?.group;
}

function enter(tx: Transaction, sceneId: string, npcIds: readonly string[], distance: Distance, side: Side): void {
  for (const id of npcIds) reveal(tx, id, sceneId);
  const applied = npcIds.flatMap((id) => join(tx, { id, sceneId, side, controllerId: null, distance }));
  const npcs = npcIds.map((id) => get(tx.state.npcs, id));
  deedCard(tx, sceneId, npcs, { kind: "join", distance, ...(side !== "foes" && { side }) }, applied);
}

export const setSide: Handler<"set-side"> = (tx, actor, { sceneId, npcIds, side }) => {
  const fight = runningFight(tx, sceneId);
  if (refused(fight)) return fight;
  const turned: Named[] = [];
  for (const id of new Set(npcIds)) {
    const npc = visibleNpc(tx, actor, id, "npcIds");
    if (refused(npc)) return npc;
    const about = { field: "npcIds", params: { name: npc.name } };
    const combatant = combatantIn(tx.state, id, sceneId);
    if (!combatant) return { code: "not-in-fight", ...about };
    if (!npc.known) return { code: "npc-hidden", ...about };
    if (combatant.side === side) continue;
    if (npc.companionOf) return { code: "is-companion", ...about };

    // A group acts as one, so it is never on two sides.
    if (npc.group) {
      const { name } = npc.group;
      const group = groupNamed(tx, sceneId, name, side) ?? { id: tx.world.newId(), name };
      tx.emit({ type: "npc-changed", id, changes: { group } });
    }
    const status = combatant.status === "surrendered" ? "fighting" : combatant.status;
    changeCombatant(tx, id, { side, status, controllerId: null });
    turned.push({ id, name: npc.name });
  }
  if (turned.length === 0) return null;
  // The next turn starts from the last, in which they fought other enemies.
  const isTurned = (npcId: string): boolean => turned.some(({ id }) => id === npcId);
  const lastTurn = fight.lastTurn?.filter(
    (action) => !isTurned(action.npcId) && !(action.kind === "clash" && isTurned(action.targetId)),
  );
  if (lastTurn) tx.emit({ type: "fight-changed", id: sceneId, changes: { lastTurn } });
  return ruling(tx, sceneId, { kind: "side", npcs: turned, side });
};
