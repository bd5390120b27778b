import { z } from "zod";
import { LIMITS } from "../common/limits.ts";
import { Name, optionalText, whole } from "../common/primitives.ts";
import { Hint, Intrusion } from "../rolls/task.ts";
import { CreatureAttack, Trait } from "./attack.ts";

/** An NPC or an object. Players see its name, description and hint once it is known, and its level and health once revealed. */
export const NpcDetails = z.object({
  kind: z.enum(["creature", "object"]),
  name: Name,
  description: optionalText(LIMITS.text),
  level: whole(1, LIMITS.difficulty),
  /** fight.npc: tasks for which it counts as another level. A `named` one is found by its words in a task's title. */
  otherLevels: z
    .array(
      z.object({
        when: z.enum(["attacking", "attacked", "speed", "named"]),
        task: optionalText(LIMITS.name),
        level: whole(1, LIMITS.difficulty),
      }),
    )
    .max(LIMITS.otherLevels),
  /** It falls, or breaks, at 0. `npcDefaults` gives the usual figures. */
  health: whole(0, LIMITS.pool),
  maxHealth: whole(1, LIMITS.pool),
  damage: whole(0, LIMITS.pool),
  armor: whole(0, LIMITS.armor),
  attacks: z.array(CreatureAttack).max(LIMITS.effects).exactOptional(),
  traits: z.array(Trait).max(LIMITS.effects).exactOptional(),
  /** team.draw: intelligent or determined, so that drawing its attack needs a roll. */
  determined: z.boolean(),
  /** action.operate: a task even for those who understand it. */
  complex: z.boolean(),
  /** action.disable: the gear that it takes, if any. */
  tools: optionalText(LIMITS.name),
  known: z.boolean(),
  levelRevealed: z.boolean(),
  healthRevealed: z.boolean(),
  hint: Hint.nullable(),
  notes: optionalText(LIMITS.text),
  /** Sprung, once, on the next task against it. */
  armed: Intrusion.nullable(),
});
export type NpcDetails = z.infer<typeof NpcDetails>;
