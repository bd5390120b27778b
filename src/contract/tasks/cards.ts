import { z } from "zod";
import { RULE_IDS, TRACK } from "../../rules/index.ts";
import { Card, Modifier, Outcome } from "../common/card.ts";
import { Id, Named, Stat } from "../common/primitives.ts";
import { Fallen } from "../effects/cards.ts";
import { Lasting } from "../effects/shorthand.ts";
import { Purpose } from "../fights/cards.ts";
import { Healing, ItemLabel, ItemUse } from "../items/cards.ts";
import { Circumstance, Intrusion, JointKind, Outcomes, TermsView } from "../rolls/task.ts";
import { Action } from "../world/action.ts";

const Price = z.object({
  effort: z.number(),
  initial: z.number(),
  ability: z.number(),
  edge: z.number(),
  total: z.number(),
});

const SideCost = z.object({ stat: Stat, price: z.number(), cost: z.number() });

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
  outcomes: Outcomes.exactOptional(),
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
  /** For the GM, while it is sealed: the offer that several characters were made. */
  offerId: Id.exactOptional(),
  /** The GM's alone: what she wrote with its offer, and the post that tells one of them. */
  outcomes: Outcomes.exactOptional(),
  posted: z.object({ id: Id, side: z.enum(["success", "failure"]) }).exactOptional(),
  /** What an ability used on it asks of another Pool, and what it took in the end. */
  sideCost: SideCost.nullable(),
  /** The same, if its moves drew on all three Pools. */
  secondSideCost: SideCost.exactOptional(),
  /** effect.apply: the XP and the items that its moves took, and what the player ticked. */
  xp: z.number().exactOptional(),
  spent: z.array(ItemUse).exactOptional(),
  ticked: z.array(z.string()).exactOptional(),
  /** The abilities that were used on it, as moves or as its weapon. */
  moves: z.array(z.string()).exactOptional(),
  /** What effects add to the damage of a hit, or take off it. */
  added: z.array(z.object({ source: z.string(), points: z.number(), ignoresArmor: z.boolean() })).exactOptional(),
  /** What its moves and its hit did besides. */
  fallen: z.array(Fallen).exactOptional(),
  /** The GM's alone: what unidentified items gave to it. */
  secretModifiers: z.array(Modifier).exactOptional(),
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
  lasting: Lasting.nullable(),
  /** What its own effects did, apart from `restore` and `lasting`. */
  fallen: z.array(Fallen).exactOptional(),
  /** What it cost in XP, if anything. */
  xp: z.number().exactOptional(),
  track: z.enum(TRACK).nullable(),
});

export const TASK_CARDS = [Offer, Proposal, Task, Ability] as const;
