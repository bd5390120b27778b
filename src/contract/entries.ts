import { z } from "zod";
import { CONDITION_KINDS, RULE_IDS, TRACK } from "../rules/index.ts";
import { Action } from "./action.ts";
import { Card, Entry, FieldChange, Modifier, Outcome } from "./card.ts";
import { Document } from "./document.ts";
import { JointKind } from "./fight.ts";
import { FIGHT_CARDS, Purpose } from "./fight-cards.ts";
import { GROWTH_CARDS, GuidedView } from "./growth.ts";
import { Healing, ITEM_CARDS, ItemLabel, ItemUse, Reversal } from "./item-cards.ts";
import { JourneyCard } from "./journey.ts";
import { Id, Instant, Named, Stat } from "./primitives.ts";
import { ProjectCard } from "./project.ts";
import { Circumstance, Intrusion, LastingEffect, TermsView } from "./task.ts";

// What a timeline holds, as one viewer may see it: posts, and the cards that the engine writes.

const Price = z.object({
  effort: z.number(),
  initial: z.number(),
  ability: z.number(),
  edge: z.number(),
  total: z.number(),
});

const Post = Entry.extend({
  kind: z.literal("post"),
  /** `name` is as it was when written, and empty for the narrator. `id` is a character's; an NPC's is the GM's to see. */
  speaker: z.object({ kind: z.enum(["narrator", "member", "character", "npc"]), id: Id.nullable(), name: z.string() }),
  document: Document,
  /** Out of character. */
  note: z.string(),
  editedAt: Instant.nullable(),
  pinned: z.boolean(),
});

const Offer = Card.extend({
  kind: z.literal("offer"),
  terms: TermsView,
  characterIds: z.array(Id),
  takers: z.enum(["each", "first"]),
  status: z.enum(["open", "taken", "lapsed"]),
  takesAction: z.boolean(),
  /** Why a proposal came back as this offer. */
  returned: z.enum(["asked", "stat", "cost", "sheet"]).nullable(),
  /** The GM's alone. */
  armed: Intrusion.nullable(),
});

const Proposal = Card.extend({
  kind: z.literal("proposal"),
  characterId: Id,
  title: z.string(),
  stat: Stat,
  action: Action.nullable(),
  claims: z.array(Modifier),
  effort: z.number(),
  cost: z.number(),
  /** What it is to be held for, or to join. */
  team: JointKind.nullable(),
  askFirst: z.boolean(),
  status: z.enum(["open", "rated", "declined", "withdrawn"]),
  note: z.string(),
});

const Task = Card.extend({
  kind: z.literal("task"),
  characterId: Id,
  terms: TermsView,
  purpose: Purpose,
  /** fight.ability: the item that an attack was made with. */
  use: ItemUse.nullable(),
  /** The carried item that it tries to identify or operate. Only its carrier's player and the GM are told its name. */
  subject: ItemLabel.nullable(),
  /** Null for a player while sealed. */
  outcome: Outcome.nullable(),
  /** Every die drawn, in order, and the one that stands; null if none counts. */
  dice: z.array(z.number()),
  die: z.number().nullable(),
  /** Who paid for each reroll whose XP was not returned. */
  rerolledBy: z.array(Id),
  /** The public working: the GM's secret modifiers are only in her `terms.circumstances`. */
  modifiers: z.array(Modifier.extend({ applied: z.number(), limitedBy: z.enum(RULE_IDS).optional() })),
  steps: z.number(),
  bonus: z.number(),
  /** The true figures for the GM; for a player the public sum, and only on an open task. */
  final: z.object({ difficulty: z.number(), target: z.number() }).nullable(),
  /** What the player claimed, and which of it the GM has disallowed. */
  claims: z.array(Modifier),
  struck: z.array(z.number()),
  price: Price,
  /** What left the Pool in the end. */
  cost: z.number(),
  /** What was declared as Effort and came back: the GM called the task routine, or an intrusion forced its roll. */
  effortReturned: z.number(),
  /** What an ability used on it asks of another Pool, and what it took in the end. */
  sideCost: z.object({ stat: Stat, price: z.number(), cost: z.number() }).nullable(),
  /** Where the damage track stood after this action emptied a Pool. */
  track: z.enum(TRACK).nullable(),
  effect: z.enum(["minor", "major"]).nullable(),
  effectText: z.string(),
  freeIntrusion: z.boolean(),
  /** Why this roll was made, if not as a first attempt. */
  cause: z.enum(["retry", "intrusion"]).nullable(),
  /** An intrusion reopened this routine task, and a later card holds its roll and its cost. */
  reopened: z.boolean(),
  rerated: z.boolean(),
  canRetry: z.boolean(),
  /** intrusion.routine: circumstances that the forced roll ignored, and that a retry meets again. */
  setAside: z.array(Circumstance),
});

const Ability = Card.extend({
  kind: z.literal("ability"),
  characterId: Id,
  ability: z.string(),
  note: z.string(),
  stat: Stat,
  price: Price,
  target: Named,
  restore: Healing.nullable(),
  lasting: LastingEffect.nullable(),
  track: z.enum(TRACK).nullable(),
});

const Roll = Card.extend({
  kind: z.literal("roll"),
  characterId: Id.nullable(),
  label: z.string(),
  expression: z.string(),
  dice: z.array(z.number()),
  total: z.number(),
});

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

const ModifierCard = Card.extend({
  kind: z.literal("modifier"),
  holder: Named,
  effect: LastingEffect,
  removed: z.boolean(),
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

/** `amount` is what a correction moved (on the track, toward death); `missed` is what it could not, for want of room. */
export const Shift = z.object({
  characterId: Id,
  what: z.enum([...Stat.options, "xp", "track", "money"]),
  amount: z.number(),
  missed: z.number(),
  /** The number before and after; on the track, 0 is hale. Null if they were not recorded. */
  from: z.number().nullable(),
  to: z.number().nullable(),
});

export type Shift = z.infer<typeof Shift>;

const Corrected = z.object({ id: Id, kind: z.string(), title: z.string(), characterId: Id.nullable() });

const Correction = Card.extend({
  kind: z.literal("correction"),
  tool: z.enum(["void", "rerate"]),
  reason: z.string(),
  /** The corrected card. `title` is its own words, if it has any: a task's title, an ability's name, a teaser. */
  target: Corrected,
  /** The rolls, hits and deeds that hung on it alone, and were voided with it or stand again. */
  dependents: z.array(Corrected.extend({ voided: z.boolean() })),
  clock: z.object({ from: z.number(), to: z.number() }).nullable(),
  /** Null for a player if the task was sealed. */
  outcome: z.object({ from: Outcome, to: Outcome }).nullable(),
  /** Null for a player unless the task is open. */
  difficulty: z.object({ from: z.number(), to: z.number() }).nullable(),
  /** What the corrected task kept from the players at the time. */
  hides: z.object({ outcome: z.boolean(), difficulty: z.boolean() }),
  /** A player sees those of their own characters. */
  shifts: z.array(Shift),
  reversals: z.array(Reversal),
  /** NPCs whose wounds it played again. `amount` is health gained. The figures are null for a player unless revealed. */
  health: z.array(
    z.object({
      npc: Named,
      amount: z.number().nullable(),
      from: z.number().nullable(),
      to: z.number().nullable(),
      now: z.enum(["fallen", "standing"]).nullable(),
    }),
  ),
  /** Foes that it puts back in the fight or somewhere else, or that would have fallen before something that they did. */
  foes: z.array(z.object({ npc: Named, what: z.enum(["fighting", "gone", "moved", "acted"]) })),
  /** Conditions that it ended or gave back, and whose action it gave back or took away. */
  conditions: z.array(z.object({ holder: Named, kind: z.enum(CONDITION_KINDS), ended: z.boolean() })),
  actionsReturned: z.array(Id),
  actionsTaken: z.array(Id),
  /** Labels of lasting modifiers that it ended or gave back. */
  modifiersEnded: z.array(z.string()),
  modifiersRestored: z.array(z.string()),
});

export const EntryView = z.discriminatedUnion("kind", [
  Post,
  Offer,
  Proposal,
  Task,
  Ability,
  Roll,
  IntrusionCard,
  Xp,
  ModifierCard,
  Review,
  Edit,
  Correction,
  ...FIGHT_CARDS,
  ...ITEM_CARDS,
  ...GROWTH_CARDS,
  ProjectCard,
  JourneyCard,
]);
export type EntryView = z.infer<typeof EntryView>;
export type EntryKind = EntryView["kind"];
export type EntryOf<Kind extends EntryKind> = Extract<EntryView, { kind: Kind }>;
