import { z } from "zod";
import { JUMP_STYLES } from "../../rules/index.ts";
import { LIMITS } from "../common/limits.ts";
import { Id } from "../common/primitives.ts";

/** Decimals are welcome. */
const Metres = z.number().min(LIMITS.leastMetres).max(LIMITS.metres);

/** In a fight: the foe, and those beside it, that a move goes toward or away from. */
export const Heading = z.object({ npcId: Id, closer: z.boolean() });
export type Heading = z.infer<typeof Heading>;

/** What kind of task it is, where the rules care: a standard action, or a way of moving or resisting. */
export const Action = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["recall", "interact", "perceive", "sneak"]) }),
  z.object({ kind: z.literal("climb"), underFire: z.boolean().default(false) }),
  /** Of the task's NPC or object, or of this item that the character carries. */
  z.object({ kind: z.enum(["identify", "operate"]), itemId: Id.nullable().default(null) }),
  z.object({ kind: z.literal("disable"), wreck: z.boolean().default(false) }),
  /** Routine unless it is tricky, or in a fight. */
  z.object({ kind: z.literal("ride"), tricky: z.boolean().default(false) }),
  z.object({ kind: z.literal("jump"), metres: Metres, style: z.enum(JUMP_STYLES) }),
  /** terrain.move: a long move, or as the GM rates it any other task of getting about. */
  z.object({ kind: z.literal("move"), heading: Heading.nullable().default(null) }),
  /** gravity.push. `solid`: it ends at something to hold on to. */
  z.object({ kind: z.literal("push"), metres: Metres, solid: z.boolean(), heading: Heading.nullable().default(null) }),
  /** Resisting poison or disease, which no gravity hinders. */
  z.object({ kind: z.literal("resist") }),
]);
export type Action = z.infer<typeof Action>;
