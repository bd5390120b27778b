import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { LastingEffect } from "../../contract/effects/effect.ts";
import { helps } from "../../referee/effects/influences.ts";
import { addModifier, modifiersOf, spendModifier } from "../ledger/apply.ts";
import { approvedCharacter, visibleNpc } from "../lookup.ts";
import { find, whereabouts } from "../state.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import type { Viewer } from "../view/viewer.ts";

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

export function holderOf(turn: Turn, actor: Viewer, id: string, field: string): Holder | Refusal {
  if (find(turn.state.npcs, id)) {
    const npc = visibleNpc(turn, actor, id, field);
    return refused(npc) ? npc : { id, name: npc.name, npc: true, known: npc.known, sceneId: whereabouts(npc) };
  }
  const character = approvedCharacter(turn, actor, id, field);
  return refused(character)
    ? character
    : { id, name: character.sheet.name, npc: false, known: true, sceneId: turn.state.logId };
}

export function roomForModifier(turn: Turn, holderId: string, field: string): Refusal | null {
  const limit = LIMITS.lastingModifiers;
  return modifiersOf(turn, holderId).length < limit ? null : { code: "too-many", field, params: { limit } };
}

export const placeModifier: Handler<"place-modifier"> = (turn, actor, { holderId, effect }) => {
  const holder = holderOf(turn, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const full = roomForModifier(turn, holderId, "holderId");
  if (full) return full;
  addModifier(turn, holderId, {
    ...effect,
    id: turn.world.newId(),
    place: { sceneId: holder.sceneId, audience: "everyone" },
  });
  return log(turn, holder, effect, false, true);
};

export const removeModifier: Handler<"remove-modifier"> = (turn, actor, { holderId, modifierId }) => {
  const holder = holderOf(turn, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const modifier = modifiersOf(turn, holderId).find(({ id }) => id === modifierId);
  if (!modifier) return { code: "not-found" };
  const { influence, stat, lasts } = modifier;
  if (!actor.gm && !(actor.readerIds.includes(holderId) && helps(influence))) return { code: "forbidden" };
  spendModifier(turn, holderId, modifierId);
  const { sceneId, audience } = modifier.place;
  return log(
    turn,
    holder,
    { influence, stat, lasts },
    true,
    holder.npc || (sceneId === turn.state.logId && audience === "everyone"),
  );
};

/** The log is for everyone, so the end of a modifier that not everyone could see is told only to its holder. */
function log(
  turn: Turn,
  { id, name, known, sceneId }: Holder,
  effect: LastingEffect,
  removed: boolean,
  plain: boolean,
): string {
  const stamp = turn.stamp({ sceneId, audience: !known ? [] : plain ? "everyone" : [id] });
  return turn.write({ ...stamp, kind: "modifier", voided: false, holder: { id, name }, effect, removed }).id;
}
