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

/** travel.journey: whole days of march take a whole day each, and the rest goes at the hourly pace. */
export function travelMinutes(km: number, { kmPerDay, kmPerHour }: Pace): number {
  const days = Math.floor(km / kmPerDay + ROUNDING);
  const rest = Math.max(0, km - days * kmPerDay);
  return days * MINUTES_PER_DAY + Math.min(MINUTES_PER_DAY, Math.round((rest / kmPerHour) * MINUTES_PER_HOUR));
}
