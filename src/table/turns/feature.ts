import type { TURN_COMMANDS } from "../../contract/turns/commands.ts";
import { isQueued } from "../../referee/options/turns.ts";
import { answering, close, visibleDecision } from "../model/decisions.ts";
import type { Feature } from "../model/feature.ts";
import { refused } from "../model/transaction.ts";

export const TURNS: Feature<typeof TURN_COMMANDS> = {
  handlers: {
    "pass-reply": answering("reply", (tx, reply) => {
      close(tx, reply);
      return null;
    }),
    "dismiss-queued"(tx, actor, { decisionIds }) {
      for (const id of decisionIds) {
        const decision = visibleDecision(tx, actor, id);
        if (refused(decision) || !isQueued(decision.kind)) return { code: "decision-closed" };
        close(tx, decision);
      }
      return null;
    },
  },
  cards: {},
};
