import { anyone, gm, Ids } from "../common/command.ts";
import { Id } from "../common/primitives.ts";

export const TURN_COMMANDS = {
  "pass-reply": anyone("Let a post that waits for one's reply go by", { decisionId: Id }),
  "dismiss-queued": gm("Take scenes to move on, or results, off the GM's queue", { decisionIds: Ids }),
} as const;
