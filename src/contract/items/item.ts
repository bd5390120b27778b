import { z } from "zod";
import { MAX_ITEM_LEVEL } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Name, optionalText, requiredText, whole } from "../common/primitives.ts";
import { effects } from "../effects/effect.ts";

export const ItemKind = z.enum(["cypher", "artifact", "oddity", "material", "other"]);
export const ItemLevel = whole(1, MAX_ITEM_LEVEL);
export const Quantity = whole(1, LIMITS.quantity);

/** character.artifact: a use is its last if a die of `sides` shows `atMost` or less. */
const Depletion = z.object({ atMost: whole(1, 100), sides: whole(1, 100) });

/** What the rules keep track of, apart from the sheet's plain gear. It may hold secrets from its own carrier. */
export const ItemDetails = z.object({
  kind: ItemKind,
  name: Name,
  /** A number, or dice such as `1d6+2` that are rolled when it is found. */
  level: z.union([ItemLevel, requiredText(LIMITS.name)]),
  text: optionalText(LIMITS.text).default(""),
  quantity: Quantity.default(1),
  /** Until it is, its carrier sees only its kind and `appearance`. */
  identified: z.boolean().default(true),
  appearance: optionalText(LIMITS.name).default(""),
  /** character.cypher: it counts twice toward the limit. */
  occultic: z.boolean().default(false),
  depletion: Depletion.nullable().default(null),
  /** Depleted or broken: it does nothing until it is repaired. */
  depleted: z.boolean().default(false),
  /** Where it came from did not say its level, so that is a stand-in until the GM sets it. */
  unstated: z.boolean().exactOptional(),
  effects,
});
export type ItemDetails = z.infer<typeof ItemDetails>;

/** Only what was changed. With `identified` the GM tells its carrier what it is, or hides that again. */
export const ItemChanges = z
  .object({
    kind: ItemKind,
    name: Name,
    level: ItemLevel,
    text: optionalText(LIMITS.text),
    quantity: Quantity,
    identified: z.boolean(),
    appearance: optionalText(LIMITS.name),
    occultic: z.boolean(),
    depletion: Depletion.nullable(),
    depleted: z.boolean(),
    effects,
  })
  .partial();

export const ItemView = z.object({
  id: Id,
  ...ItemDetails.pick({ kind: true, quantity: true, identified: true, appearance: true, depleted: true }).required()
    .shape,
  /** Null for a player until its carrier has identified it. */
  known: z
    .object({
      name: z.string(),
      level: z.number(),
      text: z.string(),
      occultic: z.boolean(),
      depletion: Depletion.nullable(),
      unstated: z.boolean().exactOptional(),
      effects,
    })
    .nullable(),
});
export type ItemView = z.infer<typeof ItemView>;
