import { z } from "zod";
import { RECOVERY_MINUTES } from "../../rules/index.ts";
import { anyone, inPlainView } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Stat, whole } from "../common/primitives.ts";
import { Commitment, team } from "../rolls/task.ts";

export const RECOVERY_COMMANDS = {
  recover: anyone("Make the day's next recovery roll, or trade it for a step up the damage track", {
    ...inPlainView,
    /** The sheet's `recoveries` as the page showed it, so that a second tap does not roll the next one. */
    step: whole(0, RECOVERY_MINUTES.length - 1),
    /** A roll that an effect gives besides the four. It takes an action, and leaves the cycle where it was. */
    extra: z.boolean().default(false),
    trade: z.boolean().default(false),
  }),
  "spend-recovery": anyone("Split a recovery roll among the Pools", {
    decisionId: Id,
    split: z.record(Stat, whole(0, LIMITS.pool)),
  }),
  "examine-patient": anyone("Look a patient over before first aid; it takes no action, and the patient sees the card", {
    sceneId: Id,
    characterId: Id,
    patientId: Id,
  }),
  "first-aid": anyone("Give first aid; the points to restore are its difficulty", {
    ...inPlainView,
    patientId: Id,
    stat: Stat,
    points: whole(1, LIMITS.difficulty),
    commitment: Commitment,
    team,
  }),
} as const;
