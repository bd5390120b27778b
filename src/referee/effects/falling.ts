import { LIMITS } from "../../contract/common/limits.ts";
import {
  type Amount,
  amountOf,
  type Effect,
  type EffectOf,
  formatAmount,
  type PlainEffect,
  parseAmount,
  type Scale,
  throughArmor,
} from "../../rules/index.ts";
import { npcArmor } from "./figures.ts";
import { durationOf } from "./running.ts";
import { fromAffliction, type Timed } from "./shorthand.ts";

// What an effect comes to as it falls on someone, at the table and in the forecast.

/** From 1 to `sides`. */
export type Die = (sides: number) => number;

/** An effect whose amounts are numbers. Keep it on its card, so that a correction draws none of its dice again. */
export interface Worked {
  readonly effect: Effect;
  readonly dice: readonly number[];
}

export function drawAmount(die: Die, amount: Amount, scale: Scale): { total: number; dice: number[] } {
  const { count = 0, sides = 0 } = parseAmount(amount)?.dice ?? {};
  const dice = Array.from({ length: count }, () => die(sides));
  return { total: amountOf(amount, scale, dice), dice };
}

const POINTS = [-LIMITS.pool, LIMITS.pool] as const;
const STEPS = [-LIMITS.steps, LIMITS.steps] as const;
const COUNT = [0, LIMITS.pool] as const;

/** A sum may come to more than could have been written as a number. */
const RANGES: Partial<Record<Effect["kind"], readonly [least: number, most: number]>> = {
  ease: STEPS,
  bonus: STEPS,
  attack: COUNT,
  heal: COUNT,
  harm: COUNT,
  companion: [1, LIMITS.difficulty],
};

/** Draws an effect's dice, once for all on whom it falls. With no tier, that is left in its amounts for each to work out. */
export function workOut(die: Die, whole: Effect, { level, tier }: { level: number; tier?: number }): Worked {
  const dice: number[] = [];
  const figure = (amount: Amount, [least, most]: readonly [number, number], usualTier = 0): number => {
    const drawn = drawAmount(die, amount, { level, tier: tier ?? usualTier });
    dice.push(...drawn.dice);
    return Math.min(most, Math.max(least, drawn.total));
  };
  const plain = (effect: PlainEffect): PlainEffect => {
    if (!("amount" in effect) || typeof effect.amount === "number") return effect;
    const tiers = tier === undefined ? (parseAmount(effect.amount)?.tier ?? 0) : 0;
    const plus = figure(effect.amount, tiers === 0 ? (RANGES[effect.kind] ?? POINTS) : POINTS);
    return { ...effect, amount: formatAmount({ dice: null, level: 0, tier: tiers, plus }) } as PlainEffect;
  };
  const effect =
    whole.kind !== "condition" ? plain(whole) : whole.effects ? { ...whole, effects: whole.effects.map(plain) } : whole;
  const { lasts } = whole;
  if (lasts?.amount === undefined) return { effect, dice };
  return { effect: { ...effect, lasts: { ...lasts, amount: figure(lasts.amount, [1, LIMITS.pool], 1) } }, dice };
}

/** damage.condition: a daze or a stun of some rounds is counted as the rules count those. */
export function timedOf(worked: Effect, effect: Effect, onCharacter: boolean): Timed {
  const lasts = durationOf(worked);
  const kind = effect.kind === "condition" && (effect.name === "dazed" || effect.name === "stunned") && effect.name;
  const rounds = lasts.until === "roll" && kind === "stunned" ? 1 : lasts.turns;
  if (!kind || rounds === null || rounds > LIMITS.rounds) return { effect, lasts };
  return { effect, lasts: fromAffliction({ kind, rounds }, onCharacter ? "pc" : "npc").lasts };
}

/** What healing or harm that is worked out adds to an NPC's health. */
export function healthFrom(effect: EffectOf<"heal" | "harm">, npc: Parameters<typeof npcArmor>[0]): number {
  const points = Number(effect.amount);
  if (effect.kind === "heal") return points;
  return 0 - throughArmor(points, effect.ignoresArmor ? 0 : npcArmor(npc, effect.harms ?? "might"));
}
