import { type PerStat, STATS } from "./stats.ts";

export const TRACK = ["hale", "impaired", "debilitated", "dead"] as const;
export type TrackState = (typeof TRACK)[number];

/** damage.track: moves toward death, or back with negative steps, and stops at either end. */
export function moveTrack(state: TrackState, steps: number): TrackState {
  return TRACK[Math.max(0, TRACK.indexOf(state) + steps)] ?? "dead";
}

/** damage.track: a step down for each Pool that reached 0, and one back for each that rose from it. */
export function trackSteps(before: PerStat, after: PerStat): number {
  const empty = (pools: PerStat): number => STATS.filter((stat) => pools[stat] === 0).length;
  return empty(after) - empty(before);
}

/** damage.track: a debilitated character has all the penalties of an impaired one. */
export function isImpaired(state: TrackState): boolean {
  return state !== "hale";
}

/** damage.track: a debilitated character can only crawl. */
export function canAct(state: TrackState): boolean {
  return state === "hale" || state === "impaired";
}
