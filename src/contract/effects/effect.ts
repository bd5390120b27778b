import { z } from "zod";
import { CONDITION_KINDS, SKILL_LEVELS } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Name, Stat, whole } from "../common/primitives.ts";

export const Steps = whole(-LIMITS.steps, LIMITS.steps);

const Labelled = z.object({
  label: Name,
  /** The rolls that it is limited to. What is left out is no limit. */
  countsFor: z.object({ roll: z.literal("defence").exactOptional(), stat: Stat.exactOptional() }),
});

export const Helper = z.object({ id: Id, name: z.string(), skill: z.enum(SKILL_LEVELS) });

/**
 * What a skill, an ability, a piece of gear, a ruling or a condition does. `referee/effects/bearing.ts` says how each
 * kind works. A positive amount favours the PC who rolls, also when the effect is on an NPC.
 */
export const Effect = z.discriminatedUnion("kind", [
  /** 1 is trained, 2 specialized and −1 an inability. */
  Labelled.extend({ kind: z.literal("skill"), amount: whole(-1, 2) }),
  Labelled.extend({ kind: z.literal("ease"), amount: Steps }),
  Labelled.extend({ kind: z.literal("asset"), amount: whole(1, 2) }),
  Labelled.extend({ kind: z.literal("bonus"), amount: Steps }),
  /** `note` is what a guard is against, or what help is with. */
  z.object({
    kind: z.literal("condition"),
    name: z.enum(CONDITION_KINDS),
    note: z.string(),
    helper: Helper.nullable(),
  }),
]);
export type Effect = z.infer<typeof Effect>;
export type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

export const Duration = z.object({
  /** What ends it at the latest: a roll that it counts for, its holder's next action or attack, the fight, or a person. */
  until: z.enum(["roll", "action", "attack", "fight-end", "removed"]),
  /** NPC turns, and actions of its holder, that it has still to cover. Null where it is not counted so. */
  turns: z.number().nullable(),
  actions: z.number().nullable(),
});
export type Duration = z.infer<typeof Duration>;

/** An effect that has been started on a character or an NPC, with the time that it has left. */
export const RunningEffect = z.object({ id: Id, effect: Effect, lasts: Duration });
export type RunningEffect = z.infer<typeof RunningEffect>;
