import { z } from "zod";
import { TRACK } from "../../rules/index.ts";
import { Card } from "../common/card.ts";
import { Id, Stat } from "../common/primitives.ts";

/** damage.recovery. `step` is its place in the day's four. With a null die it was traded for a step up the track. */
const Recovery = Card.extend({
  kind: z.literal("recovery"),
  characterId: Id,
  step: z.number(),
  die: z.number().nullable(),
  points: z.number(),
  /** What effects added to the die and the tier. The label is empty for one whose source is a secret. */
  bonuses: z.array(z.object({ label: z.string(), amount: z.number(), dice: z.array(z.number()) })).exactOptional(),
  /** The tier, on a roll that has `bonuses`. */
  tier: z.number().exactOptional(),
  /** An effect gave it besides the day's four. */
  extra: z.literal(true).exactOptional(),
  /** Null until the player has split the points. */
  split: z.record(Stat, z.number()).nullable(),
  track: z.enum(TRACK).nullable(),
});

export const RECOVERY_CARDS = [Recovery] as const;
