import { LIMITS } from "../../contract/common/limits.ts";
import type { Audience } from "../../contract/common/primitives.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import type { Lasting } from "../../contract/effects/shorthand.ts";
import { conditionOf, favours } from "../../referee/effects/running.ts";
import { asLasting, fromLasting } from "../../referee/effects/shorthand.ts";
import { afflict, effectsOn, endEffects, startEffect } from "../ledger/effects.ts";
import { ruling } from "../ledger/ruling.ts";
import { reveal } from "../ledger/sightings.ts";
import { isSecret } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import { whereabouts } from "../model/combatants.ts";
import type { Handler } from "../model/feature.ts";
import { approvedCharacter, placeAmong, visibleNpc } from "../model/lookup.ts";
import type { HeldEffect } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import type { Viewer } from "../model/viewer.ts";

/** Whatever can carry an effect. */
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
  const modifiers = effectsOn(tx, holderId).filter((held) => !conditionOf(held) && held.secretOf === undefined);
  return modifiers.length < limit ? null : { code: "too-many", field, params: { limit } };
}

export const placeModifier: Handler<"place-modifier"> = (tx, actor, { holderId, effect }) => {
  const holder = holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const full = roomForModifier(tx, holderId, "holderId");
  if (full) return full;
  startEffect(tx, { sceneId: holder.sceneId, audience: "everyone" }, holderId, fromLasting(effect));
  return log(tx, holder, "everyone", effect, false);
};

/** The GM may end any running effect, and a player a helpful one of their own that is not the whole table's. */
export function endable(tx: Transaction, actor: Viewer, holderId: string, effectId: string): HeldEffect | Refusal {
  const named = ({ id }: HeldEffect): boolean => id === effectId;
  const held = effectsOn(tx, holderId).find(named);
  const character = find(tx.state.characters, holderId);
  if (!held || (!actor.gm && character && isSecret(character, held))) return { code: "not-found" };
  const own = actor.owns(holderId) && !effectsOn(tx, tx.state.logId).some(named);
  return actor.gm || (own && favours(held.effect)) ? held : { code: "forbidden" };
}

export const removeModifier: Handler<"remove-modifier"> = (tx, actor, { holderId, modifierId }) => {
  const holder = holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const held = endable(tx, actor, holderId, modifierId);
  if (refused(held)) return held;
  const lasting = held.secretOf === undefined && asLasting(held);
  if (!lasting) return { code: "not-found" };
  endEffects(tx, holderId, ({ id }) => id === modifierId);
  const { sceneId, audience } = held.place;
  // The log is for everyone, so the end of a modifier that not everyone could see is told only to its holder.
  const plain = holder.npc || (sceneId === tx.state.logId && audience === "everyone");
  return log(tx, holder, plain ? "everyone" : [holderId], lasting, true);
};

/** Tells of a modifier where changes to its holder are told, or only to the GM if the players know nothing of it. */
function log(tx: Transaction, holder: Holder, audience: Audience, effect: Lasting, removed: boolean): string {
  const { id, name, known, sceneId } = holder;
  const place = { sceneId, audience: known ? audience : [] };
  return tx.add(place, { kind: "modifier", holder: { id, name }, effect, removed }).id;
}

/** damage.condition */
export const afflictHolder: Handler<"afflict"> = (tx, actor, { sceneId, holderId, affliction }) => {
  const holder = holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const place = placeAmong(tx, actor, { sceneId, audience: "everyone" }, holder.npc ? [] : [holderId], "holderId");
  if (refused(place)) return place;
  if (!holder.known) return { code: "npc-hidden", field: "holderId", params: { name: holder.name } };
  if (holder.npc) reveal(tx, holderId, sceneId);
  // The new one takes the place of another of its kind, so that they cannot pile up.
  endEffects(tx, holderId, (held) => conditionOf(held) === affliction.kind);
  afflict(tx, place, holderId, affliction);
  return ruling(tx, sceneId, { kind: "afflict", holder: { id: holderId, name: holder.name }, affliction });
};

export const liftCondition: Handler<"lift-condition"> = (tx, _actor, { holderId, conditionId }) => {
  const lifted = endEffects(tx, holderId, (held) => held.id === conditionId && conditionOf(held) !== null);
  return lifted.length > 0 ? null : { code: "not-found" };
};
