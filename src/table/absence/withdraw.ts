import { close, lapses } from "../decisions.ts";
import { endWait } from "../fight/action.ts";
import { splitEvenly } from "../recovery/recover.ts";
import type { Decision } from "../state.ts";
import { settle } from "../task/settle.ts";
import { lapse } from "../teamwork/hold.ts";
import type { Turn } from "../turn.ts";

/** Takes a decision off the table with no answer. A die that has fallen stands, but nobody chose that, so it cannot kill. */
export function withdraw(turn: Turn, decision: Decision): void {
  const card = turn.entry(decision.entryId);
  turn.as("default", () => {
    switch (card?.kind) {
      case "task":
        return lapses(decision.kind) ? close(turn, decision) : settle(turn, card);
      case "recovery":
        return splitEvenly(turn, card);
      case "strike":
        close(turn, decision);
        return turn.write({ ...card, status: "withdrawn" });
      case "held":
        return lapse(turn, card);
      case "manoeuvre":
        return endWait(turn, decision, "lapsed");
      default:
        return close(turn, decision);
    }
  });
}
