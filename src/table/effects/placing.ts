import { LIMITS } from "../../contract/common/limits.ts";
import type { Refusal } from "../../contract/common/refusals.ts";
import { type Worked, workOut } from "../../referee/effects/falling.ts";
import { isMomentary } from "../../referee/effects/running.ts";
import { needsRoll } from "../../referee/effects/use.ts";
import { livingIn } from "../../referee/options/scenes.ts";
import { awaitsChoice, type Effect } from "../../rules/index.ts";
import { countDown, effectsOn, endEffects, impose, isKeptForTable } from "../ledger/effects.ts";
import { type Falls, fall, forEveryone, joined, lineOf, onStarting } from "../ledger/fall.ts";
import { dueOn, fallOnce } from "../ledger/ongoing.ts";
import { find } from "../model/by-id.ts";
import type { EffectsCard, Place } from "../model/cards.ts";
import { fightOf, isDead } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import type { Handler } from "../model/feature.ts";
import type { HeldEffect } from "../model/state.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { endable, type Holder, holderOf, roomForModifier } from "./commands.ts";

// Effects by the GM's hand. One on the whole table is held by each character under one id, and by the table for those to come.

export const placeEffects: Handler<"place-effects"> = (tx, actor, { holderId, label, effects, level }) => {
  const holder = holderId === null ? null : holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const problem =
    effects.map(checkPlaced).find(refused) ??
    (effects.some((effect) => !isMomentary(untilEnded(effect)))
      ? roomForModifier(tx, holderId ?? tx.state.logId, "holderId")
      : null);
  if (problem) return problem;

  const place = placeOf(tx, holder);
  const scale = holder ? { level, tier: find(tx.state.characters, holder.id)?.sheet.tier ?? 1 } : { level };
  const worked = effects.map((effect) => workOut(tx.world.dice, untilEnded(effect), scale));
  const falls = holder
    ? [fall(tx, place, { name: label, characterId: null }, worked, () => [holder.id])]
    : worked.map((each) => onTable(tx, place, label, each));
  return tell(tx, place, holder, {
    event: "placed",
    label,
    ...joined(falls),
  });
};

/** What she places starts now and has nobody to choose for it, so it can wait for no move, hit or choice. */
function checkPlaced(effect: Effect, index: number): Refusal | null {
  const waits = effect.when === "move" || effect.when === "hit" || awaitsChoice(effect);
  return waits ? { code: "cannot-place", field: `effects.${index}` } : null;
}

/** With no time said it lasts until it is ended, but for what is over at once, and a condition of the rules' own. */
function untilEnded(effect: Effect): Effect {
  const brief =
    effect.kind === "condition"
      ? effect.name !== "named"
      : isMomentary(effect) && !needsRoll(effect) && effect.kind !== "ask";
  return brief || effect.lasts ? effect : { ...effect, lasts: { for: "ended" } };
}

function onTable(tx: Transaction, place: Place, label: string, worked: Worked): Falls {
  const ids = livingIn(Object.values(tx.state.characters), "everyone").map(({ id }) => id);
  if (isMomentary(worked.effect)) {
    const origin = { name: label, characterId: null };
    return joined(ids.map((id) => fall(tx, place, origin, [atTierOf(tx, id, worked)], () => [id])));
  }
  const held = { id: tx.world.newId(), ...forEveryone(worked, label), place };
  return {
    applied: [
      ...(isKeptForTable(held) ? impose(tx, tx.state.logId, held) : []),
      ...ids.flatMap((id) => share(tx, id, held)),
    ],
    fallen: [{ ...lineOf(tx, tx.state.logId, { ...worked, effect: held.effect }), lasts: held.lasts }],
  };
}

/** A character who is approved comes under what is on the whole table. */
export function joinTable(tx: Transaction, characterId: string): void {
  for (const held of effectsOn(tx, tx.state.logId)) impose(tx, characterId, atTierOf(tx, characterId, held));
}

function share(tx: Transaction, characterId: string, held: HeldEffect): Delta[] {
  const own = atTierOf(tx, characterId, held);
  return [...impose(tx, characterId, own), ...onStarting(tx, held.place, characterId, own.effect).applied];
}

function atTierOf<Shared extends { readonly effect: Effect }>(
  tx: Transaction,
  characterId: string,
  shared: Shared,
): Shared {
  return {
    ...shared,
    effect: workOut(tx.world.dice, shared.effect, { level: 0, tier: tx.sheet(characterId).tier }).effect,
  };
}

export const endEffect: Handler<"end-effect"> = (tx, actor, { holderId, effectId }) => {
  const holder = holderId === null ? null : holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const id = holderId ?? tx.state.logId;
  const held = endable(tx, actor, id, effectId);
  if (refused(held)) return held;

  const applied = endEffects(tx, id, (each) => each === held);
  const place = placeOf(tx, holder);
  // The log is for everyone, so the end of what not everyone could see is told only to its holder.
  const plain = held.place.audience === "everyone" && (holder?.npc || held.place.sceneId === tx.state.logId);
  const readers = held.secretOf !== undefined || holder?.npc ? [] : [id];
  return tell(tx, plain && held.secretOf === undefined ? place : { ...place, audience: readers }, holder, {
    event: "ended",
    label: held.effect.label ?? "",
    fallen: [lineOf(tx, id, { effect: held.effect, dice: [] })],
    applied,
  });
};

/** effect.ongoing: in a fight it is the NPC turn that says when. */
export const passRound: Handler<"pass-round"> = (tx, actor, { holderId }) => {
  const holder = holderOf(tx, actor, holderId, "holderId");
  if (refused(holder)) return holder;
  const params = { name: holder.name };
  if (fightOf(tx.state, holderId)) return { code: "already-fighting", params };
  if (isDead(tx.state, holderId) || find(tx.state.npcs, holderId)?.health === 0)
    return { code: "target-fallen", params };
  const due = dueOn(tx, holderId).slice(0, LIMITS.listItems);
  if (due.length === 0) return { code: "nothing-changed" };
  const cardIds = due.map((each, index) => {
    const first = due.findIndex(({ key }) => key === each.key) === index;
    return fallOnce(tx, each, first ? countDown(tx, holderId, "npc-turn", ({ id }) => id === each.key) : []);
  });
  return cardIds[0] ?? null;
};

/** Where changes to the holder are told, and only to the GM if the players know nothing of it. */
function placeOf({ state }: Transaction, holder: Holder | null): Place {
  return { sceneId: holder?.sceneId ?? state.logId, audience: !holder || holder.known ? "everyone" : [] };
}

function tell(
  tx: Transaction,
  place: Place,
  holder: Holder | null,
  details: Pick<EffectsCard, "event" | "label" | "fallen" | "applied">,
): string {
  const named = holder && { id: holder.id, name: holder.name };
  return tx.add(place, { kind: "effects", holder: named, maxPools: {}, ...details }).id;
}
