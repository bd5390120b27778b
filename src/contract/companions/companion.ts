import { z } from "zod";
import { Name } from "../common/primitives.ts";

/** With `defend` it rolls each defence at once. `fallback` is what it does with an action at the deadline. */
export const CompanionOrders = z.object({ defend: z.boolean(), fallback: z.enum(["attack", "pass"]) });
export type CompanionOrders = z.infer<typeof CompanionOrders>;

/** What its player and the GM see of a companion, besides its level and health. */
export const CompanionFigures = z.object({
  damage: z.number(),
  armor: z.number(),
  /** It has a ranged attack, and so reaches to long range. */
  ranged: z.boolean(),
  orders: CompanionOrders,
  /** The entry of its character's sheet that gives it for good, if one does. */
  source: Name.nullable(),
});
export type CompanionFigures = z.infer<typeof CompanionFigures>;
