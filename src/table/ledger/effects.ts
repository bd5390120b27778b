import type { Affliction } from "../../contract/effects/shorthand.ts";
import {
  after,
  type Beat,
  conditionOf,
  isOngoing,
  losesAction,
  type Passage,
  ROUNDS_PER_MINUTE,
} from "../../referee/effects/running.ts";
import { fromAffliction, type Timed } from "../../referee/effects/shorthand.ts";
import { RECOVERY_MINUTES } from "../../rules/index.ts";
import { find, listOf } from "../model/by-id.ts";
import type { Card, Place } from "../model/cards.ts";
import { fightOf, isPlayed } from "../model/combatants.ts";
import { actionsOf, close, decisionsOn } from "../model/decisions.ts";
import type { Delta, EffectDelta } from "../model/deltas.ts";
import { kindOf } from "../model/feature.ts";
import { type HeldEffect, holder, placeNow } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { windowOf } from "./apply.ts";
import { keepCompanions } from "./companions.ts";
import { deltasOf, stepsOf, withDeltas } from "./steps.ts";

// Every effect that runs on a character or an NPC is started, counted down, ended and corrected here.

/** None if the holder is gone. The whole table holds effects too, under the id of the game's log. */
export function effectsOn({ state }: Transaction, holderId: string): readonly HeldEffect[] {
  return (holderId === state.logId ? state : holder(state, holderId))?.effects ?? [];
}

/** The table keeps only what no one character's roll, rest or fight ends. The rest is just on those who are there. */
export function isKeptForTable({ lasts: { until, turns } }: HeldEffect): boolean {
  return until === "removed" || (until === "time" && (turns ?? 0) > ROUNDS_PER_MINUTE);
}

export function startEffect(tx: Transaction, place: Place, holderId: string, timed: Timed): Delta[] {
  return impose(tx, holderId, { id: tx.world.newId(), ...timed, place: placeNow(tx.state, place) });
}

/** damage.condition */
export function afflict(tx: Transaction, place: Place, holderId: string, affliction: Affliction): Delta[] {
  const timed = fromAffliction(affliction, isPlayed(tx.state, holderId) ? "pc" : "npc");
  return startEffect(tx, place, holderId, timed);
}

/** Starts an effect that already has its id. A PC who is stunned by it and still has an action loses that one. */
export function impose(tx: Transaction, holderId: string, held: HeldEffect): Delta[] {
  const added = add(tx, holderId, held);
  const stuns = losesAction(effectsOn(tx, holderId).filter(({ id }) => id === held.id));
  const [action] = stuns ? actionsOf(tx.state, holderId) : [];
  if (!action) return added;
  close(tx, action);
  return [
    ...added,
    ...tx.did({ kind: "action-spent", characterId: holderId, windowId: action.entryId }),
    ...loseAction(tx, holderId),
  ];
}

/** What ends on the whole table ends on every character. */
export function endEffects(tx: Transaction, holderId: string, which: (held: HeldEffect) => boolean): Delta[] {
  const shared = holderId === tx.state.logId ? effectsOn(tx, holderId).filter(which) : [];
  const copies = (shared.length > 0 ? Object.keys(tx.state.characters) : []).flatMap((id) =>
    endEffects(tx, id, (held) => shared.some((each) => each.id === held.id)),
  );
  return [...revise(tx, holderId, (held) => (which(held) ? null : held)), ...copies];
}

export function countDown(
  tx: Transaction,
  holderId: string,
  beat: Beat,
  which = (_: HeldEffect): boolean => true,
): Delta[] {
  return revise(tx, holderId, (held) => (which(held) ? after(held, beat) : held));
}

/** effect.duration: the clock has moved on, for everyone. An NPC takes no rests, so for it ten hours at once are one. */
export function passMinutes(tx: Transaction, minutes: number): Delta[] {
  const { logId, characters, npcs } = tx.state;
  const pass = (by: Passage["by"]) => (id: string) => countDown(tx, id, { by, minutes });
  const npcIds = listOf(npcs)
    .filter(({ effects }) => effects.length > 0)
    .map(({ id }) => id);
  return [...npcIds.flatMap(pass("rest")), ...[logId, ...Object.keys(characters), ...npcIds].flatMap(pass("clock"))];
}

/** A card's passing of the clock has been cut to `left` minutes. Answers with what each of its deltas now is. */
export function shortenPassage(tx: Transaction, cardId: string, deltas: readonly Delta[], left: number): Delta[] {
  const turns = left * ROUNDS_PER_MINUTE;
  return deltas.flatMap((delta): Delta[] => {
    if (delta.kind !== "effect" || delta.did === "start") return [delta];
    if (delta.did === "count") {
      reverseEffect(tx, { ...delta, turns: (delta.turns ?? turns) - turns });
      return [{ ...delta, turns }];
    }
    const { holderId, held, windowId } = delta;
    const rested = find(tx.state.npcs, holderId) ? after(held, { by: "rest", minutes: left }) : held;
    const still = rested && after(rested, { by: "clock", minutes: left });
    if (!still) return [delta];
    tx.inPast({ cardId, step: 0 }, () => resume(tx, delta, still));
    return [{ kind: "effect", holderId, windowId, did: "count", effectId: held.id, actions: 0, turns }];
  });
}

/** character.cypher: what runs from an item is no secret once the GM has told what that is. */
export function disclose(tx: Transaction, itemId: string): void {
  for (const { id, effects } of [...Object.values(tx.state.characters), ...Object.values(tx.state.npcs)]) {
    if (!effects.some(({ secretOf }) => secretOf === itemId)) continue;
    const told = ({ secretOf: _item, ...held }: HeldEffect): HeldEffect => held;
    save(
      tx,
      id,
      effects.map((held) => (held.secretOf === itemId ? told(held) : held)),
    );
  }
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
    case "end": {
      const { until } = delta.held.lasts;
      return inTime || ["roll", "time", "rest", "removed"].includes(until) ? resume(tx, delta, delta.held) : [];
    }
    case "count":
      return revise(tx, holderId, (held) => {
        const { turns, actions } = held.lasts;
        if (held.id !== delta.effectId) return held;
        if (delta.turns && turns !== null) return { ...held, lasts: { ...held.lasts, turns: turns + delta.turns } };
        return inTime && actions !== null
          ? { ...held, lasts: { ...held.lasts, actions: actions + delta.actions } }
          : held;
      });
  }
}

/**
 * Takes a voided effect off the later cards that used it up, so that voiding those does not bring it back; and voids the
 * cards of its ongoing harm or healing.
 */
function forget(tx: Transaction, id: string): void {
  const usedIt = (delta: Delta): boolean => delta.kind === "effect" && delta.did === "end" && delta.held.id === id;
  tx.unmade.add(id);
  for (const card of tx.past ? tx.cardsAfter(tx.past.cardId) : []) {
    if ("effectId" in card && card.effectId === id && !card.voided) {
      tx.cancelled.push(...stepsOf(card).map((step) => ({ cardId: card.id, step })));
      close(tx, ...decisionsOn(tx.state, card.id));
      tx.write({ ...card, voided: true });
    } else if (deltasOf(card).some(usedIt))
      tx.write(withDeltas(card, (deltas) => deltas.filter((delta) => !usedIt(delta))));
  }
}

/** Takes back an ending. fight.companion: one that went with the effect comes back as it was, wounds and all. */
function resume(tx: Transaction, ended: Extract<EffectDelta, { held: HeldEffect }>, held: HeldEffect): Delta[] {
  const { holderId, companion } = ended;
  const wasGone = !find(tx.state.npcs, held.id);
  const added = add(tx, holderId, held);
  if (companion && wasGone && find(tx.state.npcs, held.id)) tx.emit({ type: "npc-created", npc: companion });
  return added;
}

function add(tx: Transaction, holderId: string, held: HeldEffect): Delta[] {
  if (!holder(tx.state, holderId) && holderId !== tx.state.logId) return [];
  const { left, rounds } = aged(tx, holderId, held);
  const running = effectsOn(tx, holderId);
  const superseded = running.some(({ id, source }) => id === held.id || (source && source === held.source));
  if (left && !superseded) save(tx, holderId, [...running, left]);
  tx.unmade.delete(held.id);
  if (rounds > 0 && !superseded && isOngoing(held.effect)) tx.overdue.push({ holderId, held, rounds });
  return tx.did({ kind: "effect", did: "start", holderId, held, windowId: windowOf(tx, holderId) });
}

/** Puts in each effect's place what is left of it, and records those that changed. */
function revise(tx: Transaction, holderId: string, leftOf: (held: HeldEffect) => HeldEffect | null): Delta[] {
  const all = effectsOn(tx, holderId).map((held) => ({
    held,
    left: leftOf(held),
    companion: find(tx.state.npcs, held.id),
  }));
  const changed = all.filter(({ held, left }) => left !== held);
  if (changed.length === 0) return [];
  const remaining = all.flatMap(({ left }) => left ?? []);
  save(tx, holderId, remaining);
  const about = { kind: "effect", holderId, windowId: windowOf(tx, holderId) } as const;
  return changed.flatMap(({ held, left, companion }) => {
    if (!left) return tx.did({ ...about, did: "end", held, ...(companion && { companion }) });
    const actions = (held.lasts.actions ?? 0) - (left.lasts.actions ?? 0);
    const turns = (held.lasts.turns ?? 0) - (left.lasts.turns ?? 0);
    return tx.did({ ...about, did: "count", effectId: held.id, actions, ...(turns !== 0 && { turns }) });
  });
}

function save(tx: Transaction, id: string, effects: readonly HeldEffect[]): void {
  const character = find(tx.state.characters, id);
  if (character) keepCompanions(tx, id, character.effects, effects);
  if (id === tx.state.logId) tx.emit({ type: "effects-changed", effects });
  else tx.emit({ type: character ? "character-changed" : "npc-changed", id, changes: { effects } });
}

/**
 * What is left by now of an effect that a correction starts in the past, and the NPC turns that it has run through. In
 * the present, all of it is left.
 */
function aged(tx: Transaction, holderId: string, held: HeldEffect): { left: HeldEffect | null; rounds: number } {
  const cards = tx.past ? tx.cardsAfter(tx.past.cardId).filter(({ voided }) => !voided) : [];
  const replaces = (card: Card): boolean =>
    card.kind === "ruling" &&
    card.ruling.kind === "afflict" &&
    card.ruling.holder.id === holderId &&
    card.ruling.affliction.kind === conditionOf(held);
  if (cards.some(replaces)) return { left: null, rounds: 0 };
  const sceneId = fightOf(tx.state, holderId)?.id ?? held.place.sceneId;
  let left: HeldEffect | null = held;
  let rounds = 0;
  for (const beat of cards.flatMap((card) => beatsOf(tx, card, holderId, sceneId))) {
    if (left && beat === "npc-turn") rounds += 1;
    left = left && after(left, beat);
  }
  return { left, rounds };
}

/** The beats that a card marks for an effect of a holder who fights, or fought, in this scene. */
function beatsOf(tx: Transaction, card: Card, holderId: string, sceneId: string): Beat[] {
  if (deltasOf(card).some((delta) => delta.kind === "action-spent" && delta.characterId === holderId))
    return ["action", "counted-in-fight"];
  switch (card.kind) {
    case "round":
      if (card.sceneId !== sceneId) return [];
      return card.ended ? ["fight-end"] : card.round > 0 ? ["npc-turn"] : [];
    case "ruling": {
      if (card.ruling.kind !== "clock") return [];
      const passed = card.applied.find((delta) => delta.kind === "time-passed");
      return [{ by: "clock", minutes: passed?.minutes ?? Math.max(0, card.ruling.to - card.ruling.from) }];
    }
    case "recovery": {
      const rest: Passage = { by: "rest", minutes: RECOVERY_MINUTES[card.step] ?? 0 };
      return card.characterId === holderId ? ["action", "counted-outside-fight", rest] : [];
    }
    case "strike":
      // One between PCs comes of a task, which has been counted already.
      return card.attacker.id === holderId && !card.follows && card.opposed === null ? ["attack"] : [];
    case "deed":
      return card.npcs.some(({ id }) => id === holderId) ? ["action"] : [];
    default:
      return kindOf(tx.features.cards, card).actorOf?.(card) === holderId ? ["action", "counted-outside-fight"] : [];
  }
}
