import { z } from "zod";
import { ADVANCE, CREATION_POINTS } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Name, optionalText, Stat, whole } from "../common/primitives.ts";
import { Ability, Edge, eachStat, MaxPools, Sheet } from "./sheet.ts";

// How a character begins and advances. plan/growth.ts has the checks that the browser and the table share.

/** character.create. A game starts with the library's `DEFAULT_TYPES`, whose keys are their ids. */
export const CharacterType = z.object({
  /** Chosen by whoever adds the type. */
  id: Id,
  /** Only a default type may leave it empty, and is then called by the locale's word for its id. */
  name: optionalText(LIMITS.name),
  pools: MaxPools,
  edge: Edge,
  /** Points of Edge that the player places. */
  freeEdge: whole(0, CREATION_POINTS),
  cypherLimit: Sheet.shape.cypherLimit,
});
export type CharacterType = z.infer<typeof CharacterType>;

const Choices = z.object({
  /** Where the 6 points go. */
  points: eachStat(whole(0, CREATION_POINTS)),
  /** Where the type's free Edge goes. */
  edge: eachStat(whole(0, CREATION_POINTS)),
  /** What descriptor and focus add to the Pools, or take from them. The GM judges it; no rule does. */
  extra: eachStat(whole(-20, 20)),
});

/** What the guided creator sends with its sheet. `startingStats(type, guided)` gives the numbers for that sheet. */
export const Guided = Choices.extend({ typeId: Id });
export type Guided = z.infer<typeof Guided>;

/** On a review card. `type` is as it was when chosen, and `addsUp` is false once an edit has broken the points. */
export const GuidedView = Choices.extend({ type: CharacterType, addsUp: z.boolean() });
export type GuidedView = z.infer<typeof GuidedView>;

const Benefit = z.object({ name: Name, text: optionalText(LIMITS.text).default("") });

/** character.advance: what 4 XP buy. The library's `stepsOpen(sheet)` says which are still to be had in this tier. */
export const Step = z.discriminatedUnion("kind", [
  /** They add up to 4, and raise both the maximum and the Pool. */
  z.object({ kind: z.literal("pools"), points: eachStat(whole(0, ADVANCE.poolPoints)) }),
  z.object({ kind: z.literal("edge"), stat: Stat }),
  z.object({ kind: z.literal("effort") }),
  /** A new skill is trained, a trained one becomes specialized, and an inability is cancelled. */
  z.object({ kind: z.literal("skill"), name: Name }),
  /** The swap. It goes on the sheet as an ability, with no cost and no effects unless `ability` gives them. */
  Benefit.extend({ kind: z.literal("other"), ability: Ability.omit({ name: true, text: true }).exactOptional() }),
]);
export type Step = z.infer<typeof Step>;

/** character.advance: any other benefit, at the GM's price. */
export const PricedBenefit = Benefit.extend({
  xp: whole(1, LIMITS.pool),
  /** It goes on the sheet as the swap does. With false it is only in the story: a home, a contact. */
  onSheet: z.boolean().default(true),
});
