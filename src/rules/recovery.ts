import { MINUTES_PER_HOUR } from "./calendar.ts";
import type { Vitals } from "./damage.ts";
import { type PerStat, STATS } from "./stats.ts";
import { trackAfter } from "./track.ts";

/** damage.recovery: the minutes that each roll of a day takes, in order. The first takes an action. */
export const RECOVERY_MINUTES = [0, 10, MINUTES_PER_HOUR, 10 * MINUTES_PER_HOUR] as const;
export const RECOVERY_DIE = 6;

export function recoveryPoints(die: number, tier: number): number {
  return die + tier;
}

/** damage.recovery: no Pool passes its maximum, and each one raised from 0 climbs the track. The dead stay so. */
export function restore(vitals: Vitals, maxPools: PerStat, points: Partial<PerStat>): Vitals {
  if (vitals.track === "dead") return vitals;
  const pools = { ...vitals.pools };
  for (const stat of STATS) pools[stat] = Math.min(maxPools[stat], pools[stat] + (points[stat] ?? 0));
  return { pools, track: trackAfter(vitals, pools) };
}

/** damage.recovery: a roll may be traded for a step up the track. */
export function canTradeRecovery({ pools, track }: Vitals): boolean {
  return (track === "impaired" || track === "debilitated") && STATS.every((stat) => pools[stat] > 0);
}

/** A sensible split: a point at a time, to the lowest Pool that has room. */
export function evenSplit(pools: PerStat, maxPools: PerStat, points: number): PerStat {
  const split = { might: 0, speed: 0, intellect: 0 };
  for (let point = 0; point < points; point += 1) {
    const [lowest] = STATS.filter((stat) => pools[stat] + split[stat] < maxPools[stat]).sort(
      (a, b) => pools[a] + split[a] - (pools[b] + split[b]),
    );
    if (!lowest) break;
    split[lowest] += 1;
  }
  return split;
}
