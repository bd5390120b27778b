import { z } from "zod";
import { MAX_EFFORT } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Name, whole } from "../common/primitives.ts";

/** Standing orders. Each fires as soon as it is triggered; the fallback's trigger is the deadline. */
export const Orders = z.object({
  initiative: z.boolean(),
  /** Defend with up to `effort` levels while the Pool stays above `floor`. */
  defend: z.object({ effort: whole(0, MAX_EFFORT), floor: whole(0, LIMITS.pool) }).nullable(),
  protect: z.object({ how: z.enum(["interpose", "draw"]), allyId: Id }).nullable(),
  intercept: z.boolean(),
  /** With null, the default: guard. An attack goes at the first foe in reach. */
  fallback: z
    .discriminatedUnion("kind", [
      z.object({ kind: z.literal("attack"), name: Name }),
      z.object({ kind: z.literal("pass") }),
    ])
    .nullable(),
  intrusions: z.enum(["accept", "refuse"]).nullable(),
});

export type Orders = z.infer<typeof Orders>;

export const NO_ORDERS: Orders = {
  initiative: false,
  defend: null,
  protect: null,
  intercept: false,
  fallback: null,
  intrusions: null,
};
