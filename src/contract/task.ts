import { z } from "zod";
import { MAX_EFFORT } from "../rules/index.ts";
import { Action } from "./action.ts";
import { Disclosure } from "./game.ts";
import { LIMITS } from "./limits.ts";
import { Id, Line, Name, requiredText, Stat, whole } from "./primitives.ts";

export const Hint = z.enum(["easy", "normal", "hard", "impossible"]);
export type Hint = z.infer<typeof Hint>;

/** Steps added to the difficulty, so easing is negative. */
const Steps = whole(-LIMITS.steps, LIMITS.steps);

/** A modifier of the GM's. Players never see a secret one, and their card adds up without it. */
export const Circumstance = z.object({ label: Name, steps: Steps, secret: z.boolean().default(false) });
export type Circumstance = z.infer<typeof Circumstance>;

export const Intrusion = z.object({
  /** All that the player sees before answering. */
  teaser: Line,
  text: requiredText(LIMITS.text),
  /** intrusion.routine: what to roll against if the task never had a difficulty. */
  difficulty: whole(1, LIMITS.difficulty).nullable().default(null),
});
export type Intrusion = z.infer<typeof Intrusion>;

/** task.retry: a retry needs Effort, is forbidden, or is no retry at all, like an attack. */
export const RetryRule = z.enum(["effort", "forbidden", "free"]);

/** What the GM says of a task. */
export const Rating = z.object({
  stat: Stat,
  /** On a proposal, null keeps the player's. */
  action: Action.nullable().default(null),
  /** 0 is routine. Only an action's distance can take it past 10. */
  difficulty: whole(0, LIMITS.derivedDifficulty),
  /** The game's default if left out. A sealed task is never open. */
  disclosure: Disclosure.optional(),
  hint: Hint.nullable().default(null),
  sealed: z.boolean().default(false),
  initialCost: whole(0, LIMITS.pool).default(0),
  circumstances: z.array(Circumstance).max(LIMITS.claims).default([]),
  retry: RetryRule.default("effort"),
  /** In a fight, an offered task takes the character's action unless the GM says not. */
  takesAction: z.boolean().default(true),
  /** An NPC or object that the players know of; its modifiers and armed intrusion then apply. */
  npcId: Id.nullable().default(null),
  /** Sprung on the first character to make the attempt. */
  armed: Intrusion.nullable().default(null),
});
export type Rating = z.infer<typeof Rating>;

/** A named influence: steps (negative eases), an asset of 1 or 2 steps (so −1 or −2), or a bonus on the die (negative is a penalty). */
export const Influence = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("step"), label: Name, amount: Steps }),
  z.object({ kind: z.literal("asset"), label: Name, amount: whole(-2, -1) }),
  z.object({ kind: z.literal("bonus"), label: Name, amount: Steps }),
]);
export type Influence = z.infer<typeof Influence>;

/** What a player brings to a task. */
export const Commitment = z.object({
  /** Names of skills and inabilities on the sheet. */
  skills: z.array(Name).max(LIMITS.claims).default([]),
  /** The name of an ability on the sheet. It is paid from its own Pool. */
  ability: Name.nullable().default(null),
  influences: z.array(Influence).max(LIMITS.claims).default([]),
  effort: whole(0, MAX_EFFORT).default(0),
  /** action.sneak */
  halfSpeed: z.boolean().default(false),
  /** team.help: whether to use the help that allies have given for this task. */
  useHelp: z.boolean().default(true),
  /** The ids of `helped` conditions that name this task in other words, and so do not count unless they are claimed. */
  claimedHelp: z.array(Id).max(LIMITS.listItems).optional(),
  /** cost.pool: the player was warned that this leaves the Pool at 0. */
  emptyPool: z.boolean().default(false),
  /** What the preview said. If it no longer holds, the answer is refused before any die. */
  expected: z.object({ cost: z.number(), steps: z.number(), target: z.number().nullable() }).nullable().default(null),
});
export type Commitment = z.infer<typeof Commitment>;

/** On a character it counts for their tasks; on an NPC, for tasks against it. Always in plain view. */
export const LastingEffect = z.object({
  influence: Influence,
  /** Only tasks of this stat, or all. */
  stat: Stat.nullable().default(null),
  lasts: z.enum(["next-task", "until-removed"]),
});
export type LastingEffect = z.infer<typeof LastingEffect>;

export const LastingModifier = LastingEffect.extend({ id: Id });
export type LastingModifier = z.infer<typeof LastingModifier>;

/** A task's terms as one viewer may see them. */
export const TermsView = z.object({
  title: z.string(),
  stat: Stat,
  action: Action.nullable(),
  /** Null for a player unless the task is open. */
  difficulty: z.number().nullable(),
  disclosure: Disclosure,
  hint: Hint.nullable(),
  sealed: z.boolean(),
  initialCost: z.number(),
  circumstances: z.array(Circumstance),
  retry: RetryRule,
  npc: z.object({ id: Id, name: z.string() }).nullable(),
});
export type TermsView = z.infer<typeof TermsView>;
