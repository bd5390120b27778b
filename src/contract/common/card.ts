import { z } from "zod";
import { MODIFIER_KINDS, OUTCOMES, RULE_IDS } from "../../rules/index.ts";
import { Audience, Id, Instant } from "./primitives.ts";

// What the entries of a timeline have in common.

export const Entry = z.object({
  id: Id,
  sceneId: Id,
  at: Instant,
  /** The member whose command wrote it; null when a deadline did, or it was imported. */
  authorId: Id.nullable(),
  audience: Audience,
  /** What acted for a character, if their player did not: a standing order, a default, or the GM. */
  by: z.enum(["order", "default", "gm"]).nullable(),
});

/** A voided card stays, struck through. */
export const Card = Entry.extend({ voided: z.boolean() });

export const Outcome = z.enum(OUTCOMES);

export const Modifier = z.object({
  rule: z.enum(RULE_IDS),
  kind: z.enum(MODIFIER_KINDS),
  amount: z.number(),
  source: z.string().optional(),
  detail: z.string().optional(),
  /** `effect.apply` if the player set it aside. */
  suppressedBy: z.enum(RULE_IDS).optional(),
});
