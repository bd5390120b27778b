import { z } from "zod";
import { TRACK } from "../../rules/index.ts";
import { Card } from "../common/card.ts";
import { Id, Named, Stat } from "../common/primitives.ts";
import { Fallen } from "../effects/cards.ts";
import { FieldChange } from "../effects/field-change.ts";
import { Lasting } from "../effects/shorthand.ts";
import { ItemKind } from "./item.ts";

// What cards say of items, as one viewer may see it.

/** An item as it was when the card was written. Call it `known.name`, or else its `appearance`, or else its kind. */
export const ItemLabel = z.object({
  kind: ItemKind,
  appearance: z.string(),
  quantity: z.number(),
  /** With false, `known` is the GM's alone. */
  identified: z.boolean(),
  known: z.object({ name: z.string(), level: z.number() }).nullable(),
});
export type ItemLabel = z.infer<typeof ItemLabel>;

/** One use of an item. While it is unidentified the GM can tell what it was, with `reveal-item`. */
export const ItemUse = z.object({
  item: ItemLabel,
  /** What it does: for the GM, and for its user if it is identified. */
  text: z.string().nullable(),
  /** character.artifact: its depletion die; null if it has none, and for a player unless it is identified. */
  depletion: z.object({ die: z.number(), atMost: z.number(), sides: z.number() }).nullable(),
  /** That was its last use: a cypher is gone, and anything else is left depleted. */
  spent: z.boolean(),
});
export type ItemUse = z.infer<typeof ItemUse>;

/** character.cypher: a card left its carrier over the limit, as the viewer can count. Null for the other players. */
export const OverLimit = z.object({ load: z.number(), limit: z.number() }).nullable();

/** Something came into, left or changed in a character's inventory. */
const Inventory = Card.extend({
  kind: z.literal("inventory"),
  characterId: Id,
  /** The GM `gave`, `took`, `edited` or `identified`; a player `noted` down, `dropped` or `handed` over. */
  event: z.enum(["gave", "took", "edited", "identified", "noted", "dropped", "handed"]),
  items: z.array(ItemLabel),
  /** For `handed`, to whom; and for it and `gave`, what went with the items. */
  to: Named.nullable(),
  gear: z.array(z.object({ name: z.string(), quantity: z.number() })),
  money: z.number(),
  /** For `edited` and `identified`: those that the viewer may know of. `field` is one of an item's, or `depletion.sides`. */
  changes: z.array(FieldChange),
  note: z.string(),
  overLimit: OverLimit,
});

/** `points` were offered, and the Pool had room for `restored`: null for whoever may not see that sheet. */
export const Healing = z.object({ stat: Stat, points: z.number(), restored: z.number().nullable() });

/** An item used with no roll. `target`, `restore`, `lasting`, `fallen` and `track` are as on an ability's card. */
const Use = Card.extend({
  kind: z.literal("use"),
  characterId: Id,
  use: ItemUse,
  note: z.string(),
  target: Named,
  restore: Healing.nullable(),
  lasting: Lasting.nullable(),
  fallen: z.array(Fallen).exactOptional(),
  track: z.enum(TRACK).nullable(),
});

export const ITEM_CARDS = [Inventory, Use] as const;
