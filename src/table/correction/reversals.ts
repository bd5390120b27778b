import type { Reversal } from "../../contract/item-cards.ts";
import { differences } from "../character/differences.ts";
import { labelOf } from "../items/cards.ts";
import type { Delta } from "../ledger/delta.ts";
import type { Turn } from "../turn.ts";

/** What this turn has done to goods, time, growth and projects, and then what it could not. */
export function reversalsOf(turn: Turn): Reversal[] {
  const lines = (deltas: readonly Delta[], missed: boolean): Reversal[] =>
    deltas.flatMap((delta) => linesOf(turn, delta).map((line) => ({ ...line, missed })));
  return [...lines(turn.journal, false), ...lines(turn.unmet, true)];
}

function linesOf(turn: Turn, delta: Delta): Omit<Reversal, "missed">[] {
  if (delta.kind === "project-finished" || delta.kind === "project-reopened") {
    const { characterId, goal } = delta.project;
    return [{ characterId, what: { kind: "project", name: goal.thing.name, open: delta.kind === "project-reopened" } }];
  }
  if (!("characterId" in delta)) return [];
  const { characterId } = delta;
  const line = (what: Reversal["what"]): Omit<Reversal, "missed">[] => [{ characterId, what }];
  switch (delta.kind) {
    case "item":
      return line({
        kind: "item",
        item: labelOf(delta.item, characterId, Math.abs(delta.amount)),
        amount: delta.amount,
      });
    case "item-changed":
      return line({ kind: "item-state", item: labelOf(delta.item, characterId, delta.item.quantity) });
    case "gear":
      return line({ kind: "gear", name: delta.gear.name, amount: delta.amount });
    case "time":
      return line({ kind: "time", minutes: delta.minutes });
    case "growth": {
      const sheet = turn.sheet(characterId);
      const changes = differences({ ...sheet, ...delta.from }, { ...sheet, ...delta.to });
      return changes.flatMap((change) => line({ kind: "sheet", change }));
    }
    default:
      return [];
  }
}
