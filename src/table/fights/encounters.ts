import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { headcount } from "../../referee/fights/arrivals.ts";
import type { Handler } from "../model/feature.ts";
import { visibleNpc } from "../model/lookup.ts";
import { refused, type Transaction } from "../model/transaction.ts";

const GONE: Refusal = { code: "encounter-gone" };

function isPrepared({ state }: Transaction, encounterId: string): boolean {
  return state.encounters?.some(({ id }) => id === encounterId) ?? false;
}

export const saveEncounter: Handler<"save-encounter"> = (tx, actor, { encounterId, encounter }) => {
  if (encounterId !== null && !isPrepared(tx, encounterId)) return GONE;
  if (encounterId === null && (tx.state.encounters?.length ?? 0) >= LIMITS.encounters)
    return { code: "too-many", params: { limit: LIMITS.encounters } };
  const { foes } = encounter;
  const field = "encounter.foes";
  if (headcount(foes) === 0) return { code: "required", field };
  if (headcount(foes) > LIMITS.foes) return { code: "too-many", field, params: { limit: LIMITS.foes } };
  for (const [index, { npcId }] of foes.existing.entries()) {
    const npc = visibleNpc(tx, actor, npcId, `${field}.existing.${index}.npcId`);
    if (refused(npc)) return npc;
  }
  const id = encounterId ?? tx.world.newId();
  tx.emit({ type: "encounter-saved", encounter: { ...encounter, id } });
  return id;
};

export function removeEncounter(tx: Transaction, id: string): Refusal | null {
  if (!isPrepared(tx, id)) return GONE;
  tx.emit({ type: "encounter-removed", id });
  return null;
}
