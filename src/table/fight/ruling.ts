import type { EntryOf } from "../../contract/game/entries.ts";
import type { Delta } from "../ledger/delta.ts";
import type { Turn } from "../turn.ts";

/** Puts a ruling of the GM's in plain view, and answers with its card's id. */
export function ruling(
  turn: Turn,
  sceneId: string,
  details: EntryOf<"ruling">["ruling"],
  applied: readonly Delta[] = [],
): string {
  return turn.write({
    ...turn.stamp({ sceneId, audience: "everyone" }),
    kind: "ruling",
    voided: false,
    ruling: details,
    applied,
  }).id;
}
