import { z } from "zod";
import { acting, anyone, effects, gm, inScene, Note, team } from "./command-parts.ts";
import { CharacterType, PricedBenefit, Step } from "./growth.ts";
import { ItemChanges, ItemDetails, Quantity } from "./item.ts";
import { LIMITS } from "./limits.ts";
import { Audience, Id, Name, Remark, whole } from "./primitives.ts";
import { Goal, ProjectTerms, Thing } from "./project.ts";
import { Commitment } from "./task.ts";

const Items = z.array(ItemDetails).max(LIMITS.listItems);

/** With no scene, the card goes into the game's log for the character's player and the GM, whatever the audience. */
const inventory = {
  characterId: Id,
  sceneId: Id.nullable().default(null),
  audience: Audience.default("everyone"),
  note: Remark,
};

/** Part of a stack, or with null all of it. */
const some = { quantity: Quantity.nullable().default(null) };

const approval = {
  /** Only what differs from `usualTerms`. `minutes` is required where that leaves it null. */
  terms: ProjectTerms.partial().default({}),
  /** Materials or tools that the GM hands out in the same step. */
  supply: Items.default([]),
  note: Remark,
};

/** Items, advancement and the workshop. What is done to a character that is not yet approved leaves no card. */
export const CHARACTER_COMMANDS = {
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
    items: z
      .array(z.object({ itemId: Id, ...some }))
      .max(LIMITS.listItems)
      .default([]),
    gear: z
      .array(z.object({ name: Name, ...some }))
      .max(LIMITS.listItems)
      .default([]),
    money: whole(0, LIMITS.money).default(0),
    note: Remark,
  }),
  /** On the unwilling it is an `attack` instead, with the item as its weapon. */
  "use-item": anyone("Use a cypher, an artifact or any other item but material, with no roll", {
    ...acting,
    itemId: Id,
    note: Remark,
    ...effects,
  }),
  /** `entryId` is a `use` card, or a task's card that has a `use`. */
  "reveal-item": gm("Tell what an unidentified item that was used is", { entryId: Id }),
  "set-gm-notes": gm("Write the GM's own notes on a character", { characterId: Id, gmNotes: Note }),

  "set-character-types": gm("Replace the types that the guided creator offers", {
    types: z.array(CharacterType).min(1).max(LIMITS.listItems),
  }),
  advance: anyone("Buy a step toward the next tier", { characterId: Id, step: Step }),
  "offer-benefit": gm("Offer a character a benefit at a price in XP; voiding its card withdraws it", {
    characterId: Id,
    benefit: PricedBenefit,
  }),
  "answer-benefit": anyone("Buy a benefit, or decline it", { decisionId: Id, accept: z.boolean() }),

  "propose-project": anyone("Propose to make, repair or tinker with something", {
    ...inScene,
    characterId: Id,
    goal: Goal,
  }),
  "set-up-project": gm("Give a character a project that is already approved", {
    ...inScene,
    characterId: Id,
    goal: Goal,
    ...approval,
  }),
  /** `decisionId` is the project's, of either kind. On an approved one, what `terms` leaves out stays as it is. */
  "approve-project": gm("Approve a project, or change the terms of an approved one", {
    decisionId: Id,
    /** In place of what the player proposed to make. */
    thing: Thing.nullable().default(null),
    ...approval,
  }),
  "drop-project": anyone("Give a project up, or as GM deny it", { decisionId: Id, note: Remark }),
  /** The project's decision gets a new id with each attempt and each change of terms, so a stale page cannot roll. */
  "work-project": anyone("Make an attempt at a project, or go on after a failure", {
    decisionId: Id,
    /** The project's own if null. The audience is always the project's. */
    sceneId: Id.nullable().default(null),
    /** Materials to take first, where the character has several of a level. */
    materialIds: z.array(Id).max(LIMITS.listItems).default([]),
    commitment: Commitment,
    team,
  }),
} as const;
