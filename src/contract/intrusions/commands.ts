import { z } from "zod";
import { anyone, gm, Ids, inScene } from "../common/command.ts";
import { Audience, Id, Line, whole } from "../common/primitives.ts";
import { Intrusion } from "../rolls/task.ts";

export const INTRUSION_COMMANDS = {
  intrude: gm("Intrude on a character", { ...inScene, characterId: Id, intrusion: Intrusion }),
  "intrude-on-task": gm("Intrude on a character's latest routine success", { entryId: Id, intrusion: Intrusion }),
  "use-free-intrusion": gm("Use the free intrusion of a natural 1, or with null let it go", {
    decisionId: Id,
    /** defence.one: on a failed defence, it may simply be 2 more damage. */
    intrusion: z.union([Intrusion, z.literal("more-damage")]).nullable(),
  }),
  "answer-intrusion": anyone("Accept an intrusion, or refuse it for 1 XP", { decisionId: Id, accept: z.boolean() }),
  "give-xp": anyone("Give away an intrusion's second XP", { decisionId: Id, characterId: Id, reason: Line }),
  "award-xp": gm("Award XP for a discovery; with no scene it goes into the game's log", {
    sceneId: Id.nullable().default(null),
    audience: Audience.default("everyone"),
    characterIds: Ids,
    amount: whole(1, 20),
    reason: Line,
  }),
} as const;
