import { z } from "zod";
import { CONDITION_KINDS } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Name, Stat, whole } from "../common/primitives.ts";
import { Duration, Helper, Steps } from "./effect.ts";

// The short forms in which commands, cards and views name effects. `referee/effects/shorthand.ts` translates them.

/** Steps (negative eases), an asset of 1 or 2 steps (so −1 or −2), or a bonus on the die (negative is a penalty). */
export const Influence = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("step"), label: Name, amount: Steps }),
  z.object({ kind: z.literal("asset"), label: Name, amount: whole(-2, -1) }),
  z.object({ kind: z.literal("bonus"), label: Name, amount: Steps }),
]);
export type Influence = z.infer<typeof Influence>;

/** On a character it counts for their tasks; on an NPC, for tasks against it. Always in plain view. */
export const Lasting = z.object({
  influence: Influence,
  /** Only tasks of this stat, or all. */
  stat: Stat.nullable().default(null),
  lasts: z.enum(["next-task", "until-removed"]),
});
export type Lasting = z.infer<typeof Lasting>;

export const LastingModifier = Lasting.extend({ id: Id });
export type LastingModifier = z.infer<typeof LastingModifier>;

/** damage.condition. With null rounds it lasts until the GM lifts it. */
export const Affliction = z.object({
  kind: z.enum(["dazed", "stunned"]),
  rounds: whole(1, LIMITS.rounds).nullable().default(1),
});
export type Affliction = z.infer<typeof Affliction>;

export const Condition = z.object({
  id: Id,
  kind: z.enum(CONDITION_KINDS),
  ...Duration.omit({ until: true }).shape,
  note: z.string(),
  helper: Helper.nullable(),
});
export type Condition = z.infer<typeof Condition>;

/** What an ability or an item that needs no roll may do. */
export const unrolledUse = {
  /** Whom its effects on a target fall on, and `restore` and `lasting`: the user if null. */
  targetId: Id.nullable().default(null),
  /** The characters and NPCs that its effects on an area catch. */
  areaIds: z
    .array(Id)
    .max(LIMITS.foes)
    .overwrite((ids) => [...new Set(ids)])
    .default([]),
  /** For the choices that its effects leave to each use. Healing goes by itself to the Pool that lacks most. */
  chosen: z.object({ weapon: Name, task: Name, stat: Stat }).partial().default({}),
  restore: z
    .object({ stat: Stat, points: whole(1, LIMITS.pool) })
    .nullable()
    .default(null),
  lasting: Lasting.nullable().default(null),
};
