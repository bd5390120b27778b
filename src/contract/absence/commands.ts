import { z } from "zod";
import { anyone, gm } from "../common/command.ts";
import { Id } from "../common/primitives.ts";
import { Orders } from "./orders.ts";

export const ABSENCE_COMMANDS = {
  "settle-decision": gm("Settle a decision by its default, now", { decisionId: Id }),
  "set-orders": anyone("Set a character's standing orders", { characterId: Id, orders: Orders }),
  "mark-absent": anyone("Mark a player as absent or back: oneself, or as GM anyone", {
    memberId: Id,
    absent: z.boolean(),
  }),
} as const;
