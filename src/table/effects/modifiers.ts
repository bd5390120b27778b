import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { LastingEffect } from "../../contract/effects/effect.ts";
import { helps } from "../../referee/effects/influences.ts";
import { addModifier, modifiersOf, spendModifier } from "../ledger/apply.ts";
import { whereabouts } from "../model/combatants.ts";
import type { Handler } from "../model/feature.ts";
import { approvedCharacter, visibleNpc } from "../model/lookup.ts";
import { find } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";

/** Whatever can carry a lasting modifier. */
export interface Holder {
  readonly id: string;
  readonly name: string;
  readonly npc: boolean;
  /** The players know of it. */
  readonly known: boolean;
  /** Where a change to it is told: for a character, in the log. */
  readonly sceneId: string;
}

export function holderOf(tx: Transaction, actor: Viewer, id: string, field: string): Holder | Refusal {
  if (find(tx.state.npcs, id)) {
    const npc = visibleNpc(tx, actor, id, field);
    return refused(npc)
      ? npc
      : { id, name: npc.name, npc: true, known: npc.known, sceneId: whereabouts(tx.state, npc) };
  }
  const character = approvedCharacter(tx, actor, id, field);
  return refused(character)
    ? character
    : { id, name: character.sheet.name, npc: false, known: true, sceneId: tx.state.logId };
}

export function roomForModifier(tx: Transaction, holderId: string, field: string): Refusal | null {
  const limit = LIMITS.lastingModifiers;
  return modifiersOf(tx, holderId).length < limit ? null : { code: "too-many", field, params: { limit } };
}

export const placeModifier: Handler<"place-modifier"> = (tx, actor, { holderId, effect }) => {
  const holder = holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const full = roomForModifier(tx, holderId, "holderId");
  if (full) return full;
  addModifier(tx, holderId, {
    ...effect,
    id: tx.world.newId(),
    place: { sceneId: holder.sceneId, audience: "everyone" },
  });
  return log(tx, holder, effect, false, true);
};

export const removeModifier: Handler<"remove-modifier"> = (tx, actor, { holderId, modifierId }) => {
  const holder = holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const modifier = modifiersOf(tx, holderId).find(({ id }) => id === modifierId);
  if (!modifier) return { code: "not-found" };
  const { influence, stat, lasts } = modifier;
  if (!actor.gm && !(actor.readerIds.includes(holderId) && helps(influence))) return { code: "forbidden" };
  spendModifier(tx, holderId, modifierId);
  const { sceneId, audience } = modifier.place;
  return log(
    tx,
    holder,
    { influence, stat, lasts },
    true,
    holder.npc || (sceneId === tx.state.logId && audience === "everyone"),
  );
};

/** The log is for everyone, so the end of a modifier that not everyone could see is told only to its holder. */
function log(
  tx: Transaction,
  { id, name, known, sceneId }: Holder,
  effect: LastingEffect,
  removed: boolean,
  plain: boolean,
): string {
  const stamp = tx.stamp({ sceneId, audience: !known ? [] : plain ? "everyone" : [id] });
  return tx.write({ ...stamp, kind: "modifier", voided: false, holder: { id, name }, effect, removed }).id;
}
