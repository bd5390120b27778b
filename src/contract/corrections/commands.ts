import { z } from "zod";
import { gm } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Line, whole } from "../common/primitives.ts";
import { Circumstance } from "../rolls/task.ts";

export const CORRECTION_COMMANDS = {
  "void-action": gm("Reverse an action; its die stays on show, but the card of a reveal is removed", {
    entryId: Id,
    /** For a defence: its attack is declared anew, to be met again. */
    again: z.boolean().default(false),
    reason: Line,
  }),
  "rerate-task": gm("Resolve a task again with the same die and commitment", {
    entryId: Id,
    difficulty: whole(0, LIMITS.derivedDifficulty),
    circumstances: z.array(Circumstance).max(LIMITS.claims),
    /** fight.area: new levels for some of its foes, in place of `difficulty`. */
    levels: z
      .array(z.object({ npcId: Id, difficulty: whole(0, LIMITS.difficulty) }))
      .max(LIMITS.foes)
      .default([]),
    /** Positions in the card's `claims` that the GM disallows. */
    struck: z.array(whole(0, LIMITS.listItems)).max(LIMITS.listItems).default([]),
    reason: Line,
  }),
} as const;
