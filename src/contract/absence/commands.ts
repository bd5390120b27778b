import { z } from "zod";
import { anyone, gm } from "../common/command.ts";
import { Id } from "../common/primitives.ts";
import { Orders } from "./orders.ts";

export const ABSENCE_COMMANDS = {
  "settle-decision": gm("Settle a decision by its default, now", { decisionId: Id }),
  "set-orders": anyone("Set a character's standing orders", { characterId: Id, orders: Orders }),
  "propose-play-out": gm(
    "Ask every player to let the rest of a fight be played by standing orders and the NPCs' last turn",
    { sceneId: Id },
  ),
  "answer-play-out": anyone("Agree to play out a fight, or refuse, which ends the proposal", {
    decisionId: Id,
    agree: z.boolean(),
  }),
  "mark-absent": anyone("Mark a player as absent or back: oneself, or as GM anyone", {
    memberId: Id,
    absent: z.boolean(),
  }),
} as const;
