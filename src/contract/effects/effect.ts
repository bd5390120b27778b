import { z } from "zod";
import {
  CONDITION_KINDS,
  DAMAGE_KINDS,
  formatAmount,
  parseAmount,
  RANGES,
  RECIPIENTS,
  ROLL_KINDS,
  type Effect as RulesEffect,
  SKILL_LEVELS,
  SPANS,
  STANDARD_ACTIONS,
  type StandardAction,
  TRIGGERS,
  WEIGHTS,
} from "../../rules/index.ts";
import { oneKindOf } from "../common/compiled.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Line, Name, optionalText, Stat, whole } from "../common/primitives.ts";

// `rules/effect.ts` says what each part of an effect means.

export const Steps = whole(-LIMITS.steps, LIMITS.steps);

export const Helper = z.object({ id: Id, name: z.string(), skill: z.enum(SKILL_LEVELS) });

const Formula = Name.refine((text) => parseAmount(text) !== null).overwrite((text) => {
  const formula = parseAmount(text);
  return formula ? String(formatAmount(formula)) : text;
});

const Points = z.union([whole(-LIMITS.pool, LIMITS.pool), Formula]);
const Count = z.union([whole(0, LIMITS.pool), Formula]);
const flag = z.boolean().exactOptional();
const harms = z.enum(DAMAGE_KINDS).exactOptional();
const stat = Stat.exactOptional();

const Parts = z.object({
  label: Name.exactOptional(),
  when: z.enum(TRIGGERS).exactOptional(),
  countsFor: z
    .object({
      roll: z.enum(ROLL_KINDS).exactOptional(),
      weapon: Name.exactOptional(),
      weight: z.enum(WEIGHTS).exactOptional(),
      action: z.enum(Object.keys(STANDARD_ACTIONS) as StandardAction[]).exactOptional(),
      tasks: z.array(Name).min(1).max(LIMITS.claims).readonly().exactOptional(),
      stat,
      circumstance: Name.exactOptional(),
    })
    .exactOptional(),
  on: z.enum(RECIPIENTS).exactOptional(),
  lasts: z.object({ for: z.enum(SPANS), amount: Count.exactOptional() }).exactOptional(),
  choice: z.object({ of: z.enum(["weapon", "task", "stat"]), made: z.enum(["once", "daily", "use"]) }).exactOptional(),
});

const PLAIN_KINDS = [
  Parts.extend({ kind: z.literal("skill"), amount: whole(-1, 2) }),
  Parts.extend({ kind: z.literal("ease"), amount: z.union([Steps, Formula]) }),
  Parts.extend({ kind: z.literal("asset"), amount: whole(1, 2) }),
  Parts.extend({ kind: z.literal("bonus"), amount: z.union([Steps, Formula]) }),
  Parts.extend({ kind: z.literal("free-effort"), amount: whole(1, LIMITS.steps) }),
  Parts.extend({ kind: z.literal("damage"), amount: Points, ignoresArmor: flag }),
  Parts.extend({
    kind: z.literal("attack"),
    amount: Count,
    stat: Stat,
    range: z.enum(RANGES),
    harms,
    area: flag,
    minimum: whole(0, LIMITS.pool).exactOptional(),
    ignoresArmor: flag,
  }),
  Parts.extend({ kind: z.literal("armor"), amount: Points, harms, speedCost: Steps.exactOptional() }),
  Parts.extend({ kind: z.literal("pool"), amount: Points, stat }),
  Parts.extend({ kind: z.literal("edge"), amount: Points, stat }),
  Parts.extend({ kind: z.literal("recovery"), amount: Points, rolls: flag }),
  Parts.extend({ kind: z.literal("heal"), amount: Count, stat, eachRound: flag }),
  Parts.extend({ kind: z.literal("harm"), amount: Count, harms, eachRound: flag, ignoresArmor: flag }),
  Parts.extend({ kind: z.literal("action"), amount: whole(1, LIMITS.claims) }),
  Parts.extend({
    kind: z.literal("companion"),
    amount: z.union([whole(1, LIMITS.difficulty), Formula]),
    health: whole(1, LIMITS.pool).exactOptional(),
    damage: whole(0, LIMITS.pool).exactOptional(),
    armor: whole(0, LIMITS.armor).exactOptional(),
  }),
  Parts.extend({ kind: z.literal("ask"), question: Line.exactOptional() }),
] as const;

export const Effect: z.ZodType<RulesEffect, RulesEffect> = oneKindOf([
  ...PLAIN_KINDS,
  Parts.extend({
    kind: z.literal("condition"),
    name: z.enum([...CONDITION_KINDS, "named"]),
    effects: z.array(oneKindOf(PLAIN_KINDS)).max(LIMITS.effects).readonly().exactOptional(),
    note: optionalText(LIMITS.line).exactOptional(),
    helper: Helper.nullable().exactOptional(),
  }),
]);

/**
 * What an ability, a weapon, a piece of gear, an item or a creature does. Left out, nobody has said yet, and its text
 * may suggest some; an empty list says that it has none.
 */
export const effects = z.array(Effect).max(LIMITS.effects).exactOptional();

export const Duration = z.object({
  /**
   * What ends it at the latest: a roll that it counts for, its holder's next action or attack, the fight, the `time` that
   * its `turns` count at ten a minute, its holder's next ten-hour rest, or a person.
   */
  until: z.enum(["roll", "action", "attack", "fight-end", "time", "rest", "removed"]),
  /** NPC turns, and actions of its holder, that it has still to cover. Null where it is not counted so. */
  turns: z.number().nullable(),
  actions: z.number().nullable(),
});
export type Duration = z.infer<typeof Duration>;

/** An effect that has been started on a character or an NPC, with the time that it has left. */
export const RunningEffect = z.object({
  id: Id,
  effect: Effect,
  lasts: Duration,
  /** A modifier in its short form. Its amount favours whoever rolls, so on an NPC it favours the PC. */
  forRoller: flag,
});
export type RunningEffect = z.infer<typeof RunningEffect>;
