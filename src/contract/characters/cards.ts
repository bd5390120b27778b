import { z } from "zod";
import { Card } from "../common/card.ts";
import { Id, Named } from "../common/primitives.ts";
import { FieldChange } from "../effects/field-change.ts";
import { GuidedView, PricedBenefit, Step } from "./growth.ts";

/** `tier` is the one that it was bought in, and `reached` the next if it was the fourth step. */
const Advance = Card.extend({
  kind: z.literal("advance"),
  characterId: Id,
  step: Step,
  xp: z.number(),
  tier: z.number(),
  reached: z.number().nullable(),
});

const BenefitCard = Card.extend({
  kind: z.literal("benefit"),
  characterId: Id,
  benefit: PricedBenefit,
  status: z.enum(["open", "bought", "declined"]),
});

const Review = Card.extend({
  kind: z.literal("review"),
  character: Named,
  status: z.enum(["submitted", "approved", "returned", "discarded"]),
  note: z.string(),
  /** Null for a character that was typed in. */
  guided: GuidedView.nullable(),
});

/** A player's logged edit, or with `adjusted` the GM's adjustment. */
const Edit = Card.extend({
  kind: z.literal("edit"),
  subject: Named,
  adjusted: z.boolean(),
  reason: z.string(),
  changes: z.array(FieldChange),
});

export const CHARACTER_CARDS = [Review, Edit, Advance, BenefitCard] as const;
