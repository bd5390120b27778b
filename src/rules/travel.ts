import { MINUTES_PER_DAY, MINUTES_PER_HOUR } from "./calendar.ts";
import type { Gravity } from "./gravity.ts";
import { type Terrain, terrainFactor } from "./terrain.ts";

export interface Pace {
  readonly kmPerDay: number;
  readonly kmPerHour: number;
}

export interface Way {
  readonly overland?: boolean;
  readonly terrain?: Terrain;
  readonly gravity?: Gravity;
  readonly mounted?: boolean;
  readonly swimmer?: boolean;
}

/** travel.pace, stops included. */
const ROAD: Pace = { kmPerDay: 32, kmPerHour: 4.8 };
const OVERLAND: Pace = { kmPerDay: 20, kmPerHour: 3 };
const HIGH_GRAVITY = 1 / 3;

/** A third of 32 km, three times over, must still be 32 km. */
const ROUNDING = 1e-9;
/** Likewise half a minute, however it was added up, must round the same way. */
const HALF_MINUTE_ROUNDING = 1e-6;

/** travel.pace, travel.journey: one traveller's pace, under the single worst factor of terrain and gravity. */
export function travelPace({
  overland = false,
  terrain = "normal",
  gravity = "normal",
  mounted = false,
  swimmer = false,
}: Way = {}): Pace {
  const { kmPerDay, kmPerHour } = overland ? OVERLAND : ROAD;
  const factor =
    (mounted ? 2 : 1) * Math.min(terrainFactor(terrain, "travel", swimmer), gravity === "high" ? HIGH_GRAVITY : 1);
  return { kmPerDay: kmPerDay * factor, kmPerHour: kmPerHour * factor };
}

/**
 * travel.journey: the minutes that each leg takes. The legs share their days of march: a full one takes a whole day,
 * and what is left at the end goes at the hourly pace of the legs that it falls on.
 */
export function legMinutes(legs: readonly (Pace & { readonly km: number })[]): number[] {
  const days = Math.floor(legs.reduce((sum, { km, kmPerDay }) => sum + km / kmPerDay, 0) + ROUNDING);
  let daysLeft = days;
  let exact = 0;
  let counted = 0;
  return legs.map(({ km, kmPerDay, kmPerHour }) => {
    const marched = Math.min(daysLeft, km / kmPerDay);
    daysLeft -= marched;
    exact += marched * MINUTES_PER_DAY + ((km - marched * kmPerDay) / kmPerHour) * MINUTES_PER_HOUR;
    // The running total is rounded, not each leg, or cutting one in two could gain a minute.
    const before = counted;
    counted = Math.min((days + 1) * MINUTES_PER_DAY, Math.round(exact + HALF_MINUTE_ROUNDING));
    return counted - before;
  });
}

/** travel.journey: a journey of one leg. */
export function travelMinutes(km: number, pace: Pace): number {
  const [minutes = 0] = legMinutes([{ ...pace, km }]);
  return minutes;
}
