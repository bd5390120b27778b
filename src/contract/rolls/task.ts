import { z } from "zod";
import { MAX_EFFORT } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Line, Name, optionalText, requiredText, Stat, whole } from "../common/primitives.ts";
import { Steps } from "../effects/effect.ts";
import { Influence } from "../effects/shorthand.ts";
import { Action } from "../world/action.ts";

/** How much of a difficulty the players are told. */
export const Disclosure = z.enum(["open", "hinted", "secret"]);

export type Disclosure = z.infer<typeof Disclosure>;

export const Hint = z.enum(["easy", "normal", "hard", "impossible"]);
export type Hint = z.infer<typeof Hint>;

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

/** The GM's words for each way that a task can end. Each line is a paragraph, and a blank text posts nothing. */
export const Outcomes = z.object({
  success: optionalText(LIMITS.text).default(""),
  failure: optionalText(LIMITS.text).default(""),
  /** The part of a page of the codex that a success reveals. */
  reveal: z.object({ pageId: Id, partId: Id }).exactOptional(),
});
export type Outcomes = z.infer<typeof Outcomes>;

export const SOURCE_KINDS = ["ability", "attack", "armor", "gear", "item"] as const;

/** effect.apply: an ability or a thing that is used on a roll. */
export const Move = z.object({
  from: z.enum(SOURCE_KINDS),
  /** Its name on the sheet, or an item's id. */
  key: Name,
  /** What its effects leave to each use. */
  chosen: z.object({ weapon: Name, task: Name, stat: Stat }).partial().optional(),
});
export type Move = z.infer<typeof Move>;

/** What a player brings to a task. */
export const Commitment = z.object({
  /** Names of skills and inabilities on the sheet, besides those that plainly apply and so count anyway. */
  skills: z.array(Name).max(LIMITS.claims).default([]),
  /** The name of an ability on the sheet: the short way to say one move. */
  ability: Name.nullable().default(null),
  /** Each is paid from its own Pool, or used up. */
  moves: z.array(Move).max(LIMITS.claims).optional(),
  /** The circumstances, tasks and standard actions, in an effect's own words, that the player says hold. */
  ticked: z.array(Name).max(LIMITS.listItems).optional(),
  /** The names of skills and of effects that are always on, which are not to count this time. */
  setAside: z.array(Name).max(LIMITS.listItems).optional(),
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

export const JointKind = z.enum(["help", "complement", "gang-up", "pincer"]);

export type JointKind = z.infer<typeof JointKind>;

/** team.one-at-a-time: the one option that a roll uses. The third attacker of a foe gangs up without asking. */
export const Team = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("hold"),
    for: JointKind,
    /** Said now, since the holder may be away when the die falls. */
    reroll: z.boolean().default(false),
    /** For help: how many helpers to wait for. */
    helpers: whole(1, LIMITS.claims).default(1),
  }),
  /** Completes the complement or pincer of that `held` card. */
  z.object({ kind: z.literal("join"), heldId: Id }),
  z.object({ kind: z.literal("covering-fire") }),
]);

export type Team = z.infer<typeof Team>;

export const team = Team.nullable().default(null);
