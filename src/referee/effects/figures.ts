import type { Sheet } from "../../contract/characters/sheet.ts";
import { LIMITS } from "../../contract/common/limits.ts";
import type { NpcDetails } from "../../contract/creatures/npc.ts";
import type { RunningEffect } from "../../contract/effects/effect.ts";
import {
  amountOf,
  armorAgainst,
  type DamageKind,
  type Effect,
  type EffectOf,
  type PerStat,
  perStat,
  type Scale,
  type Stat,
  wornArmor,
} from "../../rules/index.ts";
import { fold } from "../text/fold.ts";
import { partsOf } from "./running.ts";
import { alwaysOn, type Owner } from "./sources.ts";

// A sheet holds a character's own numbers. What they really are, with all that is always on or running, is asked here.

/** A character with what runs on them. A `CharacterView` that has its sheet will do. */
export interface Bearer extends Owner {
  readonly effects?: readonly RunningEffect[];
}

/** The same, or an NPC with its traits. */
export interface AnyBearer extends Omit<Bearer, "sheet"> {
  readonly sheet?: Sheet | null;
  readonly traits?: readonly Effect[] | undefined;
  readonly level?: number | null;
}

export interface InForce<Of extends Effect = Effect> {
  /** The id of the running effect that it is or is part of; for one that is always on, its source. */
  readonly key: string;
  readonly label: string;
  readonly effect: Of;
  readonly scale: Scale;
}

/** The effects of some kinds that count on a holder now. */
export function inForce<Kind extends Effect["kind"]>(
  { sheet, items = null, effects = [], traits = [], level: own }: AnyBearer,
  ...kinds: readonly Kind[]
): InForce<EffectOf<Kind>>[] {
  const tier = sheet?.tier ?? 0;
  const found: InForce<EffectOf<Kind>>[] = [];
  const isWanted = (effect: Effect): effect is EffectOf<Kind> => (kinds as readonly string[]).includes(effect.kind);
  const add = (whole: Effect, key: string, name: string, level: number): void => {
    for (const effect of partsOf(whole))
      if (isWanted(effect))
        found.push({ key, label: effect.label ?? whole.label ?? name, effect, scale: { level, tier } });
  };
  for (const { effect, source } of sheet ? alwaysOn({ sheet, items }) : [])
    add(effect, `${source.kind} ${source.name}`, source.name, source.level);
  for (const [index, effect] of traits.entries()) add(effect, `trait ${index}`, "", own ?? 0);
  for (const { id, effect } of effects) add(effect, id, "", 0);
  return found;
}

type Figure = InForce<EffectOf<"pool" | "edge" | "armor" | "recovery" | "action">>;

function total(figures: readonly Figure[]): number {
  return figures.reduce((sum, { effect, scale }) => sum + amountOf(effect.amount, scale), 0);
}

/** It does not depend on what is being rolled, or on anything that a person must tell. */
function isOutright({ effect: { countsFor = {} } }: Figure): boolean {
  return Object.keys(countsFor).every((part) => part === "stat");
}

/** What one effect adds to a maximum Pool or to an Edge. */
export interface Boost {
  readonly key: string;
  readonly stat: Stat;
  readonly amount: number;
}

export function boostsOf(bearer: Bearer, kind: "pool" | "edge"): Boost[] {
  return inForce(bearer, kind)
    .filter(isOutright)
    .flatMap((each) => {
      const stat = each.effect.stat ?? each.effect.countsFor?.stat;
      return stat ? [{ key: each.key, stat, amount: total([each]) }] : [];
    });
}

export function added(boosts: readonly Boost[], stat: Stat): number {
  return boosts.reduce((sum, boost) => sum + (boost.stat === stat ? boost.amount : 0), 0);
}

export function boosted(maxPools: PerStat, boosts: readonly Boost[]): PerStat {
  if (boosts.length === 0) return maxPools;
  return perStat((stat) => Math.min(LIMITS.pool, Math.max(1, maxPools[stat] + added(boosts, stat))));
}

export function maxPoolsOf(bearer: Bearer): PerStat {
  return boosted(bearer.sheet.maxPools, boostsOf(bearer, "pool"));
}

function edgeOf(bearer: Bearer): PerStat {
  const boosts = boostsOf(bearer, "edge");
  return perStat((stat) => Math.max(0, bearer.sheet.edge[stat] + added(boosts, stat)));
}

/** The sheet with its real maximum Pools and Edge, to show or to pay from. It is never to be saved. */
export function figured(bearer: Bearer): Sheet {
  return { ...bearer.sheet, maxPools: maxPoolsOf(bearer), edge: edgeOf(bearer) };
}

/** What a player must tick for some Armor to count: its circumstance, or the kind of attack that it is against. */
export function occasionOf({ countsFor: { circumstance, roll } = {} }: Effect): string | null {
  return circumstance ?? (roll === "melee" || roll === "ranged" ? roll : null);
}

/** What effects add to Armor against some damage. */
function armorAdded(bearer: AnyBearer, against: DamageKind, ticked: readonly string[] = []): number {
  const holds = (effect: Effect): boolean => {
    const occasion = occasionOf(effect);
    return occasion === null || ticked.some((words) => fold(words) === fold(occasion));
  };
  return total(inForce(bearer, "armor").filter(({ effect }) => (effect.harms ?? "might") === against && holds(effect)));
}

/** damage.armor: what is worn stops only Might damage. */
export function armorOf(bearer: Bearer, against: DamageKind = "might", ticked: readonly string[] = []): number {
  return Math.max(0, (against === "might" ? wornArmor(bearer.sheet.armor) : 0) + armorAdded(bearer, against, ticked));
}

/** damage.armor, fight.object */
export function npcArmor(npc: Pick<NpcDetails, "kind" | "armor"> & AnyBearer, against: DamageKind): number {
  return Math.max(0, armorAgainst(npc, against) + armorAdded(npc, against));
}

/** What armor adds to each level of Effort on Speed tasks. */
export function speedCostOf(bearer: Bearer): number {
  const worn = bearer.sheet.armor.reduce((sum, { worn, speedCost }) => sum + (worn ? speedCost : 0), 0);
  return Math.max(
    0,
    inForce(bearer, "armor").reduce((sum, { effect }) => sum + (effect.speedCost ?? 0), worn),
  );
}

/** damage.recovery: the effects that add points to each roll. */
export function recoveryBonuses(bearer: Bearer): InForce<EffectOf<"recovery">>[] {
  return inForce(bearer, "recovery").filter((each) => !each.effect.rolls && isOutright(each));
}

/** damage.recovery: the rolls a day beyond the four, or if negative short of them. */
export function extraRecoveries(bearer: Bearer): number {
  return total(inForce(bearer, "recovery").filter((each) => each.effect.rolls && isOutright(each)));
}

/** The actions in each round of a fight beyond the first. */
export function extraActions(bearer: Bearer): number {
  return Math.min(LIMITS.claims, total(inForce(bearer, "action").filter(isOutright)));
}

/** effect.ongoing */
export function ongoingOn(bearer: AnyBearer): InForce<EffectOf<"heal" | "harm">>[] {
  return inForce(bearer, "heal", "harm").filter(({ effect }) => effect.eachRound);
}
