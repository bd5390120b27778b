import { z } from "zod";
import { acting, anyone, gm } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Audience, Id, Name, Remark, whole } from "../common/primitives.ts";
import { unrolledUse } from "../effects/shorthand.ts";
import { ItemChanges, ItemDetails, Quantity } from "./item.ts";

export const Items = z.array(ItemDetails).max(LIMITS.listItems);

/** With no scene, the card goes into the game's log for the character's player and the GM, whatever the audience. */
const inventory = {
  characterId: Id,
  sceneId: Id.nullable().default(null),
  audience: Audience.default("everyone"),
  note: Remark,
};

/** Part of a stack, or with null all of it. */
const some = { quantity: Quantity.nullable().default(null) };

/** Some of what a character or the stash has. */
export const goods = {
  items: z
    .array(z.object({ itemId: Id, ...some }))
    .max(LIMITS.listItems)
    .default([]),
  gear: z
    .array(z.object({ name: Name, ...some }))
    .max(LIMITS.listItems)
    .default([]),
  money: whole(0, LIMITS.money).default(0),
};

export const ITEM_COMMANDS = {
  "add-items": anyone("Give a character items, or as their player note some down", {
    ...inventory,
    items: Items.min(1),
  }),
  "remove-item": anyone("Take an item from a character, or as their player drop it", {
    ...inventory,
    itemId: Id,
    ...some,
  }),
  "edit-item": gm("Change an item: identify it, hide it again, break it, or put any detail right", {
    characterId: Id,
    itemId: Id,
    changes: ItemChanges,
    note: Remark,
  }),
  "hand-over": anyone("Hand items, gear and money to another character; in a fight it takes the action", {
    ...acting,
    toId: Id,
    /** Whoever knows what an item is explains it along the way. */
    ...goods,
    note: Remark,
  }),
  /** On the unwilling it is an `attack` instead, with the item as its weapon. */
  "use-item": anyone("Use a cypher, an artifact or any other item but material, with no roll", {
    ...acting,
    itemId: Id,
    note: Remark,
    ...unrolledUse,
  }),
  /** `entryId` is a `use` card, or a task's card that has a `use`. */
  "reveal-item": gm("Tell what an unidentified item that was used is", { entryId: Id }),
} as const;
