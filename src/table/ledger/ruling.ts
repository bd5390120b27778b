import type { EntryOf } from "../../contract/game/entries.ts";
import type { Delta } from "../model/deltas.ts";
import type { Transaction } from "../model/transaction.ts";

/** Puts a ruling of the GM's in plain view, and answers with its card's id. */
export function ruling(
  tx: Transaction,
  sceneId: string,
  details: EntryOf<"ruling">["ruling"],
  applied: readonly Delta[] = [],
): string {
  return tx.add({ sceneId, audience: "everyone" }, { kind: "ruling", ruling: details, applied }).id;
}
