import { z } from "zod";
import { DAYS_PER_YEAR, GRAVITIES, MINUTES_PER_DAY, TERRAINS } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, optionalText, whole } from "../common/primitives.ts";

/** travel.calendar: minutes since the first day of year 1 began. */
export const Clock = whole(0, LIMITS.year * DAYS_PER_YEAR * MINUTES_PER_DAY - 1);

export const Gravity = z.enum(GRAVITIES);

const Km = z.number().min(LIMITS.leastKm).max(LIMITS.km);

export const Leg = z.object({
  label: optionalText(LIMITS.name).default(""),
  km: Km,
  overland: z.boolean().default(false),
  terrain: z.enum(TERRAINS).default("normal"),
  /** No other gravity changes a pace. A traveller whose own is high is slowed on every leg. */
  highGravity: z.boolean().default(false),
  mountedIds: z.array(Id).max(LIMITS.listItems).default([]),
  /** travel.pace: a vehicle that carries everyone at its own pace, whatever the ground. */
  transport: z.object({ kmPerDay: Km, kmPerHour: Km }).nullable().default(null),
});
export type Leg = z.infer<typeof Leg>;
