import { z } from "zod";
import {
  ADVANCE_STEPS,
  DAMAGE_KINDS,
  MAX_EFFORT,
  MAX_TIER,
  NO_ADVANCES,
  RANGES,
  RECOVERY_MINUTES,
  SKILL_LEVELS,
  TRACK,
  WEIGHTS,
} from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Name, optionalText, Stat, whole } from "../common/primitives.ts";
import { effects } from "../effects/effect.ts";
import { Affliction } from "../effects/shorthand.ts";

export function eachStat(value: z.ZodNumber): z.ZodObject<Record<"might" | "speed" | "intellect", z.ZodNumber>> {
  return z.object({ might: value, speed: value, intellect: value });
}

export const Skill = z.object({ name: Name, level: z.enum(SKILL_LEVELS).exclude(["untrained"]) });

export const Ability = z.object({
  name: Name,
  cost: whole(0, LIMITS.pool),
  /** The Pool that pays. */
  pool: Stat,
  /** Steps by which it eases a task that it is used on. */
  eases: whole(0, LIMITS.steps),
  text: optionalText(LIMITS.text),
  /** What each use costs in XP, besides its points. */
  xp: whole(0, LIMITS.pool).exactOptional(),
  /** What its text gives for good that the sheet's own Pools, Edge or skills already hold, and so is not suggested. */
  counted: z
    .array(z.enum(["pool", "edge", "skill"]))
    .max(LIMITS.effects)
    .exactOptional(),
  effects,
});

export const Attack = z.object({
  name: Name,
  kind: z.enum(["melee", "ranged", "ability"]),
  weight: z.enum(WEIGHTS).nullable(),
  damage: whole(0, LIMITS.pool),
  range: z.enum(RANGES),
  practiced: z.boolean(),
  /** For an ability: what it costs, and the Pool that both pays and rolls. */
  cost: whole(0, LIMITS.pool),
  pool: Stat,
  /** The skill on the sheet that it is made with. */
  skill: Name.nullable().default(null),
  harms: z.enum(DAMAGE_KINDS).default("might"),
  /** gravity.low: it relies on its weight, as every heavy weapon does. */
  weighty: z.boolean().default(false),
  area: z.boolean().default(false),
  /** Dealt even on a miss. */
  minimum: whole(0, LIMITS.pool).default(0),
  inflicts: Affliction.nullable().default(null),
  ignoresArmor: z.boolean().exactOptional(),
  /** The gear on the sheet of which each attack uses one. */
  ammunition: Name.exactOptional(),
  /** The abilities that its figures already hold. If one is paid for and has effects, that one replaces this attack. */
  includes: z.array(Name).max(LIMITS.claims).exactOptional(),
  text: optionalText(LIMITS.text).exactOptional(),
  effects,
});
export type Attack = z.infer<typeof Attack>;

export const Armor = z.object({
  name: Name,
  rating: whole(0, LIMITS.armor),
  /** Added to each level of Effort on Speed tasks while worn. */
  speedCost: whole(0, 20),
  /** Only one suit is worn at a time; other sources add to it. */
  suit: z.boolean(),
  worn: z.boolean(),
  /** An asset on Speed defences while worn. */
  shield: z.boolean().default(false),
  text: optionalText(LIMITS.text).exactOptional(),
  /** They count while it is worn. */
  effects,
});

export const Gear = z.object({
  name: Name,
  quantity: whole(0, LIMITS.quantity),
  note: optionalText(LIMITS.text),
  effects,
  /** A weapon or armor that was given as goods. These are its figures, which go wherever it does. */
  weapon: Attack.exactOptional(),
  armor: Armor.exactOptional(),
  /** It added them to its holder's attacks or armor, and takes them off again when it leaves. */
  listed: z.boolean().exactOptional(),
});

const Pools = eachStat(whole(0, LIMITS.pool));
export const MaxPools = eachStat(whole(1, LIMITS.pool));
export const Edge = eachStat(whole(0, LIMITS.edge));

/** character.advance: the steps already bought in the present tier. */
const Advances = z.record(z.enum(ADVANCE_STEPS), z.boolean());

/** `name` and `description` are public; the rest is for the player and the GM. A name is unique within its list. */
export const Sheet = z.object({
  name: Name,
  description: optionalText(LIMITS.text),
  descriptor: optionalText(LIMITS.name),
  type: optionalText(LIMITS.name),
  focus: optionalText(LIMITS.name),
  tier: whole(1, MAX_TIER),
  advances: Advances.default(NO_ADVANCES),
  effort: whole(1, MAX_EFFORT),
  xp: whole(0, LIMITS.pool),
  pools: Pools,
  maxPools: MaxPools,
  edge: Edge,
  track: z.enum(TRACK),
  /** Recovery rolls made since the cycle last restarted. */
  recoveries: whole(0, RECOVERY_MINUTES.length - 1),
  skills: z.array(Skill).max(LIMITS.listItems),
  abilities: z.array(Ability).max(LIMITS.listItems),
  attacks: z.array(Attack).max(LIMITS.listItems),
  armor: z.array(Armor).max(LIMITS.listItems),
  gear: z.array(Gear).max(LIMITS.listItems),
  cypherLimit: whole(0, 20),
  money: whole(0, LIMITS.money),
  notes: optionalText(LIMITS.text),
});
export type Sheet = z.infer<typeof Sheet>;

/** Only what was changed, so that saving a form does not undo what play did to the rest in the meantime. */
export const SheetChanges = Sheet.extend({
  advances: Advances,
  pools: Pools.partial(),
  maxPools: MaxPools.partial(),
  edge: Edge.partial(),
}).partial();
export type SheetChanges = z.infer<typeof SheetChanges>;
