import { type PerStat, STATS } from "./stats.ts";
import { moveTrack, type TrackState, trackSteps } from "./track.ts";

/** The Pool that damage names. Ambient damage comes from Might, but ignores Armor. */
export const DAMAGE_KINDS = [...STATS, "ambient"] as const;
export type DamageKind = (typeof DAMAGE_KINDS)[number];

/** defence.one, team.interpose */
export const EXTRA_DAMAGE = { naturalOne: 2, interposing: 1 } as const;

export interface Vitals {
  readonly pools: PerStat;
  readonly track: TrackState;
}

/** damage.armor. So many of its points, `piercing`, get through whatever the Armor. */
export function throughArmor(damage: number, armor: number, piercing = 0): number {
  return Math.max(0, damage - armor, Math.min(damage, piercing));
}

/** damage.armor: what is worn adds up. */
export function wornArmor(items: readonly { readonly rating: number; readonly worn: boolean }[]): number {
  return items.reduce((sum, { rating, worn }) => sum + (worn ? rating : 0), 0);
}

/** damage.pools, damage.track: `points` are after Armor, and `steps` move the track directly. */
export function takeDamage(vitals: Vitals, points: number, kind: DamageKind = "might", steps = 0): Vitals {
  const pools = { ...vitals.pools };
  let left = points;
  for (const stat of [kind === "ambient" ? "might" : kind, ...STATS]) {
    const taken = Math.min(left, pools[stat]);
    pools[stat] -= taken;
    left -= taken;
  }
  // One who was spared, or healed up the track, does not outlive having nothing left to lose.
  if (points > 0 && STATS.every((stat) => pools[stat] === 0)) return { pools, track: "dead" };
  return { pools, track: moveTrack(vitals.track, steps + trackSteps(vitals.pools, pools)) };
}

/** fight.effort-damage, fight.area */
const DAMAGE_PER_EFFORT = { single: 3, area: 2 } as const;

/** fight.effort-damage: what some levels of Effort add to a hit. */
export function effortDamage(levels: number, area = false): number {
  return levels * DAMAGE_PER_EFFORT[area ? "area" : "single"];
}
