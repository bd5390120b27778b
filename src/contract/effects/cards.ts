import { z } from "zod";
import { TRACK } from "../../rules/index.ts";
import { Card } from "../common/card.ts";
import { Id, Named, Stat } from "../common/primitives.ts";
import { Duration, Effect } from "./effect.ts";
import { Lasting } from "./shorthand.ts";

/** An effect as it fell on one holder, with its amounts worked out. */
export const Fallen = z.object({
  holder: Named,
  effect: Effect,
  /** Null if it was over at once. */
  lasts: Duration.nullable(),
  /** The faces of its amounts' dice. A player is not shown those of an unidentified item. */
  dice: z.array(z.number()),
  /** What a character's Armor took off its harm. */
  armor: z.number(),
  /** What it added to each Pool, or took; null for an NPC, and for whoever may not see that sheet. */
  moved: z.partialRecord(Stat, z.number()).nullable(),
  /** Where the damage track then stood, if it moved. */
  track: z.enum(TRACK).nullable(),
  felled: z.boolean(),
  /** It comes of an unidentified item, and only the GM is told of it. */
  secret: z.boolean(),
});
export type Fallen = z.infer<typeof Fallen>;

const ModifierCard = Card.extend({
  kind: z.literal("modifier"),
  holder: Named,
  effect: Lasting,
  removed: z.boolean(),
});

/** Effects were `placed` by the GM or `ended` by hand, an ongoing one fell for a `round`, or a maximum was `lowered`. */
const EffectsCard = Card.extend({
  kind: z.literal("effects"),
  event: z.enum(["placed", "ended", "round", "lowered"]),
  /** Null for the whole table. */
  holder: Named.nullable(),
  label: z.string(),
  fallen: z.array(Fallen),
  /** The maximums that were lowered, as they now are. */
  maxPools: z.partialRecord(Stat, z.number()),
});

/** What a character has used and only the GM can rule on. */
const QuestionCard = Card.extend({
  kind: z.literal("question"),
  characterId: Id,
  /** The ability or the item, as the players know it. It may be empty for an unidentified one. */
  title: z.string(),
  /** What is to be ruled on: for the GM, and for its user unless it is unidentified. */
  about: z.object({ text: z.string(), effects: z.array(Effect) }).nullable(),
  status: z.enum(["open", "answered", "dismissed"]),
  /** The answer is for its user alone, and empty for the other players. */
  whispered: z.boolean(),
  answer: z.string(),
});

/** What a character chose for their effects. It is `open` from a ten-hour rest until the day's choices are made. */
const ChoiceCard = Card.extend({
  kind: z.literal("choice"),
  characterId: Id,
  status: z.enum(["open", "made"]),
  made: z.array(z.object({ source: z.string(), effect: Effect })),
});

export const EFFECT_CARDS = [ModifierCard, EffectsCard, QuestionCard, ChoiceCard] as const;
