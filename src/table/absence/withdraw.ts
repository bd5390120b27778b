import { close, lapses } from "../model/decisions.ts";
import type { Decision } from "../model/state.ts";
import type { Transaction } from "../model/transaction.ts";
import { splitEvenly } from "../recovery/recover.ts";
import { endWait } from "../rolls/action.ts";
import { lapse } from "../rolls/hold.ts";
import { settle } from "../rolls/settle.ts";

/** Takes a decision off the table with no answer. A die that has fallen stands, but nobody chose that, so it cannot kill. */
export function withdraw(tx: Transaction, decision: Decision): void {
  const card = tx.entry(decision.entryId);
  tx.as("default", () => {
    switch (card?.kind) {
      case "task":
        return lapses(decision.kind) ? close(tx, decision) : settle(tx, card);
      case "recovery":
        return splitEvenly(tx, card);
      case "strike":
        close(tx, decision);
        return tx.write({ ...card, status: "withdrawn" });
      case "held":
        return lapse(tx, card);
      case "manoeuvre":
        return endWait(tx, decision, "lapsed");
      default:
        return close(tx, decision);
    }
  });
}
