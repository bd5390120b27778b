import { type PerStat, STATS } from "./stats.ts";

export const TRACK = ["hale", "impaired", "debilitated", "dead"] as const;
export type TrackState = (typeof TRACK)[number];

/** damage.track: moves toward death, or back with negative steps, and stops at either end. */
export function moveTrack(state: TrackState, steps: number): TrackState {
  return TRACK[Math.max(0, TRACK.indexOf(state) + steps)] ?? "dead";
}

/** damage.track: a step down for each Pool that reached 0, and one back for each that rose from it. */
export function trackSteps(before: PerStat, after: PerStat): number {
  return emptyPools(after) - emptyPools(before);
}

/**
 * damage.track, damage.recovery: where the track stands once the Pools have become `after`. The dead stay so. One who
 * was spared has more empty Pools than steps to climb, so a climb stops where those still empty allow.
 */
export function trackAfter(
  { pools, track }: { readonly pools: PerStat; readonly track: TrackState },
  after: PerStat,
): TrackState {
  if (track === "dead") return track;
  const steps = trackSteps(pools, after);
  const moved = moveTrack(track, steps);
  if (steps >= 0) return moved;
  const best = moveTrack("hale", emptyPools(after));
  return TRACK.indexOf(moved) < TRACK.indexOf(best) ? best : moved;
}

function emptyPools(pools: PerStat): number {
  return STATS.filter((stat) => pools[stat] === 0).length;
}

/** damage.track: a debilitated character has all the penalties of an impaired one. */
export function isImpaired(state: TrackState): boolean {
  return state !== "hale";
}

/** damage.track: a debilitated character can only crawl. */
export function canAct(state: TrackState): boolean {
  return state === "hale" || state === "impaired";
}
