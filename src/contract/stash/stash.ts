import { z } from "zod";
import { Gear } from "../characters/sheet.ts";
import { Card } from "../common/card.ts";
import { ActionId, anyone, gm } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Remark, whole } from "../common/primitives.ts";
import { ItemLabel, OverLimit } from "../items/cards.ts";
import { goods, Items } from "../items/commands.ts";
import { ItemDetails, ItemView, Quantity } from "../items/item.ts";

// The party's stash, and the loot that the GM rolls and hands out.

/** The same for every player: an item in it is identified for all of them or for none. */
export const StashView = z.object({ items: z.array(ItemView), gear: z.array(Gear), money: z.number() });
export type StashView = z.infer<typeof StashView>;

/** With no scene, the card goes into the game's log. */
const told = { sceneId: Id.nullable().default(null), note: Remark };
const moved = { characterId: Id, decisionId: ActionId, ...goods, ...told };
/** A character, or with null the stash. */
const toId = Id.nullable();

export const STASH_COMMANDS = {
  "put-in-stash": anyone("Put items, gear and money in the party's stash; in a fight it takes the action", moved),
  "take-from-stash": anyone("Take items, gear and money from the party's stash; in a fight it takes the action", moved),
  "remove-from-stash": gm("Take things out of the stash, for nobody", { ...goods, ...told }),
  "identify-in-stash": gm("Tell everyone what an item in the stash is", { itemId: Id }),
  "give-goods": gm("Give new items, gear and money to a character or to the stash", {
    toId,
    items: Items.default([]),
    gear: z
      .array(Gear.extend({ quantity: Quantity }))
      .max(LIMITS.listItems)
      .default([]),
    money: whole(0, LIMITS.money).default(0),
    ...told,
  }),
  "roll-loot": gm("Roll on a table of the library, for the GM's eyes alone", {
    tableId: Id,
    times: whole(1, LIMITS.lootRolls).default(1),
  }),
  "hand-out-loot": gm("Give what was rolled to a character or to the stash", {
    entryId: Id,
    toId,
    /** Positions in the card's `finds`, or with null all that are left. */
    finds: z
      .array(whole(0, LIMITS.lootRolls - 1))
      .min(1)
      .max(LIMITS.lootRolls)
      .nullable()
      .default(null),
    identified: z.boolean().default(false),
    ...told,
  }),
} as const;

/** Something went into the stash or came out of it. Everyone sees the stash, so these cards are never whispered. */
const Stash = Card.extend({
  kind: z.literal("stash"),
  /** A character `put` or `took`; the GM `gave`, `removed` or `identified`. */
  event: z.enum(["put", "took", "gave", "removed", "identified"]),
  characterId: Id.nullable(),
  items: z.array(ItemLabel),
  gear: z.array(z.object({ name: z.string(), quantity: z.number() })),
  money: z.number(),
  note: z.string(),
  overLimit: OverLimit,
  /** It repeats in the log a card of a scene that not everyone sees, and is voided with that one. */
  echo: z.boolean(),
});

export const Find = z.object({
  /** The die that fell on each table that it went through. */
  rolls: z.array(z.object({ table: z.string(), die: z.number(), sides: z.number() })),
  /** The last row's own words. */
  text: z.string(),
  /** What there is to hand out, with its level rolled. A creature is neither. */
  item: ItemDetails.nullable(),
  gear: Gear.nullable(),
  /** The row names something that the library does not have, or tables that nest too deep. */
  missing: z.boolean(),
  handed: z.boolean(),
});
export type Find = z.infer<typeof Find>;

/** What the GM rolled. Only she sees it. */
const Loot = Card.extend({ kind: z.literal("loot"), table: z.string(), finds: z.array(Find) });

export const STASH_CARDS = [Stash, Loot] as const;
