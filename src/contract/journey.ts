import { z } from "zod";
import { TERRAINS } from "../rules/index.ts";
import { Card } from "./card.ts";
import { LIMITS } from "./limits.ts";
import { Id, optionalText } from "./primitives.ts";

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

export const JourneyCard = Card.extend({
  kind: z.literal("journey"),
  label: z.string(),
  characterIds: z.array(Id),
  legs: z.array(Leg.extend({ kmPerDay: z.number(), kmPerHour: z.number(), minutes: z.number() })),
  minutes: z.number(),
});
