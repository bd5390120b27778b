import { fromCondition } from "../../referee/effects/shorthand.ts";
import { succeeded } from "../../rules/index.ts";
import { afflict, startEffect } from "../ledger/effects.ts";
import type { Delta } from "../model/deltas.ts";
import { find } from "../model/state.ts";
import type { AttackPurpose, TaskCard } from "../model/task.ts";
import type { Transaction } from "../model/transaction.ts";

/** Before Armor. Covering fire, and an ability that does no damage, get none from the die either. */
export function damageTo({ hits }: TaskCard, purpose: AttackPurpose, index: number): number {
  return purpose.team === "covering-fire" || purpose.damage === 0 ? 0 : (hits[index]?.damage ?? 0);
}

export function didDamage(card: TaskCard): boolean {
  const { purpose } = card;
  return (
    purpose.kind === "attack" && purpose.targets.some(({ armor }, index) => damageTo(card, purpose, index) > armor)
  );
}

/** The ids of the foes that it damages, as far as a player can tell. */
export function mayHurt(card: TaskCard): string[] {
  const { purpose } = card;
  if (purpose.kind !== "attack") return [];
  return purpose.targets.filter((_, index) => damageTo(card, purpose, index) > 0).map(({ npc }) => npc.id);
}

/** roll.reroll: no other die could do anything for an attack whose targets have all fallen. */
export function isMoot({ state }: Transaction, { purpose }: TaskCard): boolean {
  return purpose.kind === "attack" && purpose.targets.every(({ npc }) => !find(state.npcs, npc.id)?.health);
}

/** The conditions that an attack leaves on one of its targets, who is still standing. */
export function marksOn(tx: Transaction, card: TaskCard, purpose: AttackPurpose, index: number): Delta[] {
  const id = purpose.targets[index]?.npc.id ?? "";
  const marks: Delta[] = [];
  if (succeeded(card.hits[index]?.outcome ?? "failure")) {
    if (purpose.team === "covering-fire") marks.push(...startEffect(tx, card, id, fromCondition("pinned")));
    else if (purpose.inflicts) marks.push(...afflict(tx, card, id, purpose.inflicts));
  }
  if (purpose.pincered) marks.push(...startEffect(tx, card, id, fromCondition("pincered")));
  return marks;
}
