import { z } from "zod";
import { anyone, gm, Ids } from "../common/command.ts";
import { LIMITS } from "../common/limits.ts";
import { Id, Remark } from "../common/primitives.ts";
import { Clock, Gravity, Leg } from "./surroundings.ts";

export const WORLD_COMMANDS = {
  "set-clock": gm("Set the game's date and time", { clock: Clock }),
  "pass-time": gm("Clear some characters' pending time, and move the clock on by the longest", {
    characterIds: Ids,
    /** With false the clock stays where it is. */
    moveClock: z.boolean().default(true),
  }),
  "set-gravity": gm("Give a character a gravity of their own, or with null the scene's", {
    characterId: Id,
    gravity: Gravity.nullable(),
  }),
  "set-adrift": anyone("In zero gravity, reach a surface or be left with none", {
    sceneId: Id,
    characterId: Id,
    adrift: z.boolean(),
  }),
  travel: gm("Make a journey; its time passes now, or is left pending for its travellers", {
    sceneId: Id,
    label: Remark,
    characterIds: Ids,
    legs: z.array(Leg).min(1).max(LIMITS.legs),
    passTime: z.boolean().default(true),
  }),
} as const;
