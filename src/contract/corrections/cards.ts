import { z } from "zod";
import { CONDITION_KINDS } from "../../rules/index.ts";
import { Card, Outcome } from "../common/card.ts";
import { Id, Named, Stat } from "../common/primitives.ts";
import { FieldChange } from "../effects/field-change.ts";
import { ItemLabel } from "../items/cards.ts";

/** One line of a correction. A positive amount went to the character, and a negative one was taken from them. */
export const Reversal = z.object({
  /** Null for the party's stash. */
  characterId: Id.nullable(),
  /** It should have happened, and could not: the item is gone, the time has passed, the tier has moved on. */
  missed: z.boolean(),
  what: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("item"), item: ItemLabel, amount: z.number() }),
    /** The item is as it was before it was used, repaired, tinkered with, edited or identified; or the reverse. */
    z.object({ kind: z.literal("item-state"), item: ItemLabel }),
    z.object({ kind: z.literal("gear"), name: z.string(), amount: z.number() }),
    /** In the stash. A character's is a `Shift`. */
    z.object({ kind: z.literal("money"), amount: z.number() }),
    /** Pending time. */
    z.object({ kind: z.literal("time"), minutes: z.number() }),
    z.object({ kind: z.literal("sheet"), change: FieldChange }),
    /** The project is open again, or finished. */
    z.object({ kind: z.literal("project"), name: z.string(), open: z.boolean() }),
    /** What the task was about is now understood, or no longer. */
    z.object({ kind: z.literal("understanding"), understood: z.boolean() }),
    /** The recovery roll or the day's first aid is to be had again, or the character is back where they were. */
    z.object({ kind: z.enum(["recovery", "first-aid", "position"]) }),
    /** A later cost that the Pool could no longer have paid in full. */
    z.object({ kind: z.literal("unpaid"), stat: Stat, points: z.number() }),
    /** A later adjustment set this number outright. */
    z.object({ kind: z.literal("adjusted"), number: z.enum([...Stat.options, "track"]) }),
    /** They could not have taken a later action or traded a later roll, have read a secret, keep a gift of XP,
     * or have already rolled with what it gave. */
    z.object({ kind: z.enum(["unable", "untraded", "read", "gift", "used"]) }),
  ]),
});

export type Reversal = z.infer<typeof Reversal>;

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

export const CORRECTION_CARDS = [Correction] as const;
