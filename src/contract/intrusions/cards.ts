import { z } from "zod";
import { Card } from "../common/card.ts";
import { Id } from "../common/primitives.ts";

const IntrusionCard = Card.extend({
  kind: z.literal("intrusion"),
  characterId: Id,
  teaser: z.string(),
  /** Null for a player until accepted. */
  text: z.string().nullable(),
  /** The free intrusion of a natural 1, which grants no XP. */
  free: z.boolean(),
  /** Accepting it makes the player roll for a routine task. */
  forcesRoll: z.boolean(),
  /** defence.one: it is simply 2 more damage on a hit, and has no teaser or text. */
  moreDamage: z.boolean(),
  /** `forced`: there was no XP to refuse with. `defaulted`: accepted by the deadline. `withdrawn`: its character left the scene. */
  status: z.enum(["open", "accepted", "forced", "defaulted", "refused", "withdrawn"]),
});

const Xp = Card.extend({
  kind: z.literal("xp"),
  /** The giver of an intrusion's second XP; null for the GM's award. */
  fromId: Id.nullable(),
  characterIds: z.array(Id),
  amount: z.number(),
  reason: z.string(),
});

export const INTRUSION_CARDS = [IntrusionCard, Xp] as const;
