import type { ABSENCE_COMMANDS } from "../../contract/absence/commands.ts";
import type { Feature } from "../model/feature.ts";
import { settleDecision } from "./deadlines.ts";
import { markAbsent, setOrders } from "./defaults.ts";

export const ABSENCE: Feature<typeof ABSENCE_COMMANDS> = {
  handlers: {
    "settle-decision": settleDecision,
    "set-orders": setOrders,
    "mark-absent": markAbsent,
  },
  cards: {},
};
