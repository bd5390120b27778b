import type { TURN_COMMANDS } from "../../contract/turns/commands.ts";
import { isQueued } from "../../referee/options/turns.ts";
import { answering, close, visibleDecision } from "../model/decisions.ts";
import type { Feature } from "../model/feature.ts";
import { relieveGm } from "../model/left-to-gm.ts";
import { refused } from "../model/transaction.ts";
import { endReply } from "./replies.ts";

export const TURNS: Feature<typeof TURN_COMMANDS> = {
  handlers: {
    "pass-reply": answering("reply", (tx, reply) => {
      endReply(tx, reply);
      return null;
    }),
    "dismiss-queued"(tx, actor, { decisionIds }) {
      for (const id of decisionIds) {
        const decision = visibleDecision(tx, actor, id);
        if (refused(decision) || !isQueued(decision.kind)) return { code: "decision-closed" };
        const sceneId = decision.kind === "move-on" && tx.entry(decision.entryId)?.sceneId;
        relieveGm(tx, (scene) => scene === sceneId);
        close(tx, decision);
      }
      return null;
    },
  },
  cards: {},
};
