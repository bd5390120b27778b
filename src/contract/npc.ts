import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { Name, optionalText, whole } from "./primitives.ts";
import { Hint, Intrusion } from "./task.ts";

/** An NPC or an object. Players see its name, description and hint once it is known, and its level once revealed. */
export const NpcDetails = z.object({
  kind: z.enum(["creature", "object"]),
  name: Name,
  description: optionalText(LIMITS.text),
  level: whole(1, LIMITS.difficulty),
  known: z.boolean(),
  levelRevealed: z.boolean(),
  hint: Hint.nullable(),
  notes: optionalText(LIMITS.text),
  /** Sprung, once, on the next task against it. */
  armed: Intrusion.nullable(),
});
export type NpcDetails = z.infer<typeof NpcDetails>;
