import { z } from "zod";
import { Card } from "../common/card.ts";
import { Id } from "../common/primitives.ts";
import { Leg } from "./surroundings.ts";

const JourneyCard = Card.extend({
  kind: z.literal("journey"),
  label: z.string(),
  characterIds: z.array(Id),
  legs: z.array(Leg.extend({ kmPerDay: z.number(), kmPerHour: z.number(), minutes: z.number() })),
  minutes: z.number(),
});

export const WORLD_CARDS = [JourneyCard] as const;
