import { workOut } from "../../referee/effects/falling.ts";
import { type InForce, ongoingOn } from "../../referee/effects/figures.ts";
import { isOpen, isPresent } from "../../referee/options/scenes.ts";
import { afterBlow, blowFrom } from "../../referee/rolls/harm.ts";
import { anyBearerOf, bearerOf } from "../model/bearer.ts";
import { find } from "../model/by-id.ts";
import type { Place } from "../model/cards.ts";
import { fightOf, isDead, whereabouts } from "../model/combatants.ts";
import type { Delta } from "../model/deltas.ts";
import { type HeldEffect, holder } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { effectsOn } from "./effects.ts";
import { atOnce, lineOf } from "./fall.ts";
import { hit } from "./harm.ts";

// effect.ongoing. Each fall has a card of its own, which is voided if the effect is.

export interface Due extends InForce {
  readonly holderId: string;
  /** Unless it is always on. */
  readonly held: HeldEffect | undefined;
}

/** What is to fall on a holder this round. Ask before counting the round off, which may end some. */
export function dueOn(tx: Transaction, holderId: string): Due[] {
  const running = effectsOn(tx, holderId);
  return ongoingOn(anyBearerOf(tx.state, holderId)).map((each) => ({
    ...each,
    holderId,
    held: running.find(({ id }) => id === each.key),
  }));
}

/** Answers with the id of its card, or null if its holder is down. `counted` is what the round took off its time. */
export function fallOnce(tx: Transaction, due: Due, counted: readonly Delta[] = []): string | null {
  const { holderId, label, held } = due;
  if (!holder(tx.state, holderId) || isDead(tx.state, holderId) || find(tx.state.npcs, holderId)?.health === 0)
    return null;
  const npc = find(tx.state.npcs, holderId);
  // A horde that regenerates would fill the scene with cards that say nothing.
  if (npc && !held && due.effect.kind === "heal" && npc.health === npc.maxHealth) return null;
  const place = placeOf(tx, due);
  const line = lineOf(tx, holderId, workOut(tx.world.dice, due.effect, due.scale));
  const ledger = held ? { effectId: held.id } : {};

  const blow =
    line.effect.kind === "harm" &&
    find(tx.state.characters, holderId) &&
    blowFrom(bearerOf(tx.state, holderId), line.effect);
  if (blow && afterBlow(tx.sheet(holderId), blow).track === "dead") {
    const details = { characterId: holderId, attacker: null, cause: "hazard", label, blow, applied: counted } as const;
    return hit(tx, place, { ...details, ...ledger }, true).id;
  }
  const { applied, fallen } = atOnce(tx, place, line, true);
  const told = { kind: "effects", event: "round", holder: line.holder, label, fallen, maxPools: {} } as const;
  return tx.add(place, { ...told, ...ledger, applied: [...counted, ...applied] }).id;
}

/** In its holder's fight, or else where it began; and to no more readers than saw it begin. */
function placeOf({ state }: Transaction, { holderId, held }: Due): Place {
  const npc = find(state.npcs, holderId);
  const readers = held?.place.audience ?? "everyone";
  // Nobody saw a trait begin, and what it does shows only in the creature's health.
  if (npc)
    return { sceneId: whereabouts(state, npc), audience: npc.known && (held || npc.healthRevealed) ? readers : [] };
  const began = held && find(state.scenes, held.place.sceneId);
  const sceneId = fightOf(state, holderId)?.id ?? (isOpen(began) && isPresent(began, holderId) ? began?.id : undefined);
  if (sceneId === undefined) return { sceneId: state.logId, audience: [holderId] };
  return { sceneId, audience: readers === "everyone" ? readers : [...readers, holderId] };
}

/** An ongoing effect that a correction has started in the past falls now for each round that has gone by. */
export function catchUp(tx: Transaction): void {
  for (const { holderId, held, rounds } of tx.overdue.splice(0)) {
    if (tx.unmade.has(held.id)) continue;
    const due = ongoingOn({ effects: [held] }).map((each) => ({ ...each, holderId, held }));
    for (let round = 0; round < rounds; round += 1) for (const each of due) tx.inPast(null, () => fallOnce(tx, each));
  }
}
