import { z } from "zod";
import { Card } from "../common/card.ts";
import { Id, Named, Stat } from "../common/primitives.ts";
import { JointKind } from "../rolls/task.ts";

/** A roll that is committed, and held for the others. */
const Held = Card.extend({
  kind: z.literal("held"),
  characterId: Id,
  for: JointKind,
  title: z.string(),
  stat: Stat,
  npc: Named.nullable(),
  /** Null unless it is an attack. */
  ranged: z.boolean().nullable(),
  /** The project that it is an attempt at, if any. */
  projectId: Id.optional(),
  helpers: z.number(),
  reroll: z.boolean(),
  status: z.enum(["open", "rolled", "lapsed"]),
});

export const TEAMWORK_CARDS = [Held] as const;
