import type { Refusal } from "../../contract/common/refusals.ts";
import type { Commitment, Team } from "../../contract/rolls/task.ts";
import type { Roll } from "../../referee/rolls/roll.ts";
import type { Terms } from "../model/cards.ts";
import type { Delta } from "../model/deltas.ts";
import type { Task } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { afterKeeping, openAction, spendAction } from "./action.ts";
import { commit } from "./commit.ts";
import { rollOrHold } from "./hold.ts";

interface Choice {
  readonly commitment: Commitment;
  readonly team?: Team | null;
  /** The `action` decision that the player's page showed. */
  readonly decisionId?: string | null;
}

interface Cost {
  /** In a fight. Reactions, initiative and what the GM offers for free take none. */
  readonly takesAction: boolean;
  readonly applied?: readonly Delta[];
}

/** A player commits to a roll, and the die falls in the same request unless they hold it. Answers with its card's id. */
export function attempt(
  tx: Transaction,
  task: Task,
  { commitment, team = null, decisionId = null }: Choice,
  cost: Cost,
): string | Refusal {
  const { characterId, place } = task;
  const make = (): string | Refusal => {
    const action = cost.takesAction ? openAction(tx, characterId, place.sceneId, decisionId) : null;
    if (refused(action)) return action;
    const prepared = commit(tx, task, commitment, team);
    if (refused(prepared)) return prepared;
    const applied = [...(cost.applied ?? []), ...(action ? spendAction(tx, action) : [])];
    return rollOrHold(tx, prepared, team, applied);
  };
  return afterKeeping(tx, characterId, make, aimOf(task.roll));
}

function aimOf(roll: Roll): readonly string[] {
  if (roll.kind === "attack") return roll.attack.targetIds;
  if (roll.kind === "task") return roll.terms.npc ? [roll.terms.npc.id] : [];
  return roll.kind === "chase" || roll.kind === "draw" ? [roll.npcId] : [];
}

export function taskRoll(terms: Terms, retry = false): Roll {
  return { kind: "task", terms, retry };
}
