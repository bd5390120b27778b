import type { Affliction } from "../../contract/effects/shorthand.ts";
import { after, type Beat, conditionOf, losesAction } from "../../referee/effects/running.ts";
import { fromAffliction, type Timed } from "../../referee/effects/shorthand.ts";
import type { Card, Place } from "../model/cards.ts";
import { fightOf } from "../model/combatants.ts";
import { close, decisionsOf } from "../model/decisions.ts";
import type { Delta, EffectDelta } from "../model/deltas.ts";
import { kindOf } from "../model/feature.ts";
import { find, type HeldEffect, holder, placeNow } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { windowOf } from "./apply.ts";
import { deltasOf, withDeltas } from "./steps.ts";

// Every effect that runs on a character or an NPC is started, counted down, ended and corrected here.

/** None if the holder is gone. */
export function effectsOn({ state }: Transaction, holderId: string): readonly HeldEffect[] {
  return holder(state, holderId)?.effects ?? [];
}

export function startEffect(tx: Transaction, place: Place, holderId: string, timed: Timed): Delta[] {
  return impose(tx, holderId, { id: tx.world.newId(), ...timed, place: placeNow(tx.state, place) });
}

/** damage.condition */
export function afflict(tx: Transaction, place: Place, holderId: string, affliction: Affliction): Delta[] {
  const timed = fromAffliction(affliction, find(tx.state.characters, holderId) ? "pc" : "npc");
  return startEffect(tx, place, holderId, timed);
}

/** Starts an effect that already has its id. A PC who is stunned by it and still has an action loses that one. */
export function impose(tx: Transaction, holderId: string, held: HeldEffect): Delta[] {
  const added = add(tx, holderId, held);
  const stuns = losesAction(effectsOn(tx, holderId).filter(({ id }) => id === held.id));
  const [action] = stuns ? decisionsOf(tx.state, holderId, "action") : [];
  if (!action) return added;
  close(tx, action);
  return [
    ...added,
    ...tx.did({ kind: "action-spent", characterId: holderId, windowId: action.entryId }),
    ...loseAction(tx, holderId),
  ];
}

export function endEffects(tx: Transaction, holderId: string, which: (held: HeldEffect) => boolean): Delta[] {
  return revise(tx, holderId, (held) => (which(held) ? null : held));
}

export function countDown(tx: Transaction, holderId: string, beat: Beat): Delta[] {
  return revise(tx, holderId, (held) => after(held, beat));
}

/** A PC has used an action. In a fight only those of that scene count, and only a lost one wears a stun down. */
export function countAction(tx: Transaction, characterId: string, sceneId: string): Delta[] {
  const fight = fightOf(tx.state, characterId);
  if (!fight) return countDown(tx, characterId, "counted-outside-fight");
  if (fight.id !== sceneId) return [];
  return revise(tx, characterId, (held) => (conditionOf(held) === "stunned" ? held : after(held, "counted-in-fight")));
}

export function loseAction(tx: Transaction, characterId: string): Delta[] {
  return countDown(tx, characterId, fightOf(tx.state, characterId) ? "counted-in-fight" : "counted-outside-fight");
}

export function reverseEffect(tx: Transaction, delta: EffectDelta): Delta[] {
  const { holderId } = delta;
  // What belonged to a window of a fight is given back only within it.
  const inTime = windowOf(tx, holderId) === delta.windowId;
  switch (delta.did) {
    case "start":
      forget(tx, delta.held.id);
      return endEffects(tx, holderId, ({ id }) => id === delta.held.id);
    case "end":
      return inTime || delta.held.lasts.until === "roll" ? add(tx, holderId, delta.held) : [];
    case "count":
      return revise(tx, holderId, (held) => {
        const { id, lasts } = held;
        if (!inTime || id !== delta.effectId || lasts.actions === null) return held;
        return { ...held, lasts: { ...lasts, actions: lasts.actions + delta.actions } };
      });
  }
}

/** Takes a voided effect off the later cards that used it up, so that voiding those does not bring it back. */
function forget(tx: Transaction, id: string): void {
  const usedIt = (delta: Delta): boolean => delta.kind === "effect" && delta.did === "end" && delta.held.id === id;
  for (const card of tx.past ? tx.cardsAfter(tx.past.cardId) : []) {
    if (deltasOf(card).some(usedIt)) tx.write(withDeltas(card, (deltas) => deltas.filter((delta) => !usedIt(delta))));
  }
}

function add(tx: Transaction, holderId: string, held: HeldEffect): Delta[] {
  if (!holder(tx.state, holderId)) return [];
  const left = aged(tx, holderId, held);
  if (left) save(tx, holderId, [...effectsOn(tx, holderId), left]);
  return tx.did({ kind: "effect", did: "start", holderId, held, windowId: windowOf(tx, holderId) });
}

/** Puts in each effect's place what is left of it, and records those that changed. */
function revise(tx: Transaction, holderId: string, leftOf: (held: HeldEffect) => HeldEffect | null): Delta[] {
  const all = effectsOn(tx, holderId).map((held) => ({ held, left: leftOf(held) }));
  const changed = all.filter(({ held, left }) => left !== held);
  if (changed.length === 0) return [];
  const remaining = all.flatMap(({ left }) => left ?? []);
  save(tx, holderId, remaining);
  const about = { kind: "effect", holderId, windowId: windowOf(tx, holderId) } as const;
  return changed.flatMap(({ held, left }) => {
    if (!left) return tx.did({ ...about, did: "end", held });
    const actions = (held.lasts.actions ?? 0) - (left.lasts.actions ?? 0);
    return tx.did({ ...about, did: "count", effectId: held.id, actions });
  });
}

function save(tx: Transaction, id: string, effects: readonly HeldEffect[]): void {
  tx.emit({ type: find(tx.state.characters, id) ? "character-changed" : "npc-changed", id, changes: { effects } });
}

/** What is left by now of an effect that a correction starts in the past, if anything. In the present, all of it. */
function aged(tx: Transaction, holderId: string, held: HeldEffect): HeldEffect | null {
  const cards = tx.past ? tx.cardsAfter(tx.past.cardId).filter(({ voided }) => !voided) : [];
  const replaces = (card: Card): boolean =>
    card.kind === "ruling" &&
    card.ruling.kind === "afflict" &&
    card.ruling.holder.id === holderId &&
    card.ruling.affliction.kind === conditionOf(held);
  if (cards.some(replaces)) return null;
  return cards
    .flatMap((card) => beatsOf(tx, card, holderId, held.place.sceneId))
    .reduce<HeldEffect | null>((left, beat) => left && after(left, beat), held);
}

/** The beats that a card marks for a holder's effect that was started in this scene. */
function beatsOf(tx: Transaction, card: Card, holderId: string, sceneId: string): Beat[] {
  if (deltasOf(card).some((delta) => delta.kind === "action-spent" && delta.characterId === holderId))
    return ["action", "counted-in-fight"];
  switch (card.kind) {
    case "round":
      if (card.sceneId !== sceneId) return [];
      return card.ended ? ["fight-end"] : card.round > 0 ? ["npc-turn"] : [];
    case "strike":
      // One between PCs comes of a task, which has been counted already.
      return card.attacker.id === holderId && !card.follows && card.opposed === null ? ["attack"] : [];
    case "deed":
      return card.npcs.some(({ id }) => id === holderId) ? ["action"] : [];
    default:
      return kindOf(tx.features.cards, card).actorOf?.(card) === holderId ? ["action", "counted-outside-fight"] : [];
  }
}
