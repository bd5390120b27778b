import type { Refusal } from "../../contract/common/refusals.ts";
import type { Halt } from "../../contract/fights/fight.ts";
import type { CommandBody } from "../../contract/game/commands.ts";
import type { DecisionKind } from "../../contract/game/views.ts";
import { find } from "../model/by-id.ts";
import { decisionsOf, ownDecision, ownerOf } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import type { Decision } from "../model/state.ts";
import { refused, type Transaction, within } from "../model/transaction.ts";
import { afterKeeping } from "../rolls/action.ts";
import { carryOut } from "../rolls/carry-out.ts";
import { commit } from "../rolls/commit.ts";
import { takeUp, taskOf } from "./rolls.ts";

type Defence = CommandBody<"defend-all">["defences"][number] & { readonly decision: Decision };

/** What a defence can put to its own player that should not wait behind more dice. Rerolls do wait. */
const QUESTIONS: readonly DecisionKind[] = ["defence", "intrusion"];

/**
 * defence.roll, for several attacks on one character. The wounds of those that fail wait for their rerolls, so none bears
 * on a later one, and where it stops tells nothing of a blow that has not landed.
 */
export const defendAll: Handler<"defend-all"> = (tx, actor, body) => {
  const defences: Defence[] = [];
  for (const [index, defence] of body.defences.entries()) {
    const decision = ownDecision(tx, actor, defence.decisionId, "defence");
    if (refused(decision)) return decision;
    if (defences.some((other) => other.decision === decision || ownerOf(other.decision) !== ownerOf(decision)))
      return { code: "invalid-input", field: `defences.${index}.decisionId` };
    defences.push({ ...defence, decision });
  }
  const [first] = defences;
  if (!first) return { code: "required", field: "defences" };
  return afterKeeping(tx, ownerOf(first.decision), () => faultIn(tx, defences) ?? rollEach(tx, defences));
};

function isForPool({ code }: Refusal): boolean {
  return code === "pool-too-low" || code === "would-empty-pool";
}

/** Whatever is wrong already is refused before any die. A Pool that falls short only ends the run where it does. */
function faultIn(tx: Transaction, defences: readonly Defence[]): Refusal | null {
  for (const [index, { decision, commitment }] of defences.entries()) {
    const prepared = commit(tx, taskOf(tx, decision), commitment, null);
    if (refused(prepared) && (index === 0 || !isForPool(prepared))) return within(`defences.${index}`, prepared);
  }
  return null;
}

/** Answers with the id of the first roll's card. */
function rollEach(tx: Transaction, defences: readonly Defence[]): string | null {
  let firstId: string | null = null;
  const asked = tx.asked.length;
  for (const [index, { decision, commitment, armorFor }] of defences.entries()) {
    const halt = (halted: Halt): string | null => {
      for (const { decisionId } of defences.slice(index)) {
        const left = find(tx.state.decisions, decisionId);
        if (left) tx.emit({ type: "decision-saved", decision: { ...left, halted } });
      }
      return firstId;
    };
    const owed = decisionsOf(tx.state, ownerOf(decision), ...QUESTIONS);
    if (tx.asked.slice(asked).some((raised) => owed.includes(raised))) return halt("question");
    if (armorFor.length > 0) tx.write({ ...tx.card(decision.entryId, "strike"), ticked: armorFor });
    // cost.pool: the warning that a player heeded was about the Pool as it stood before the first.
    const heeded = { ...commitment, emptyPool: commitment.emptyPool && index === 0 };
    const prepared = commit(tx, taskOf(tx, decision), heeded, null);
    if (refused(prepared)) return halt(isForPool(prepared) ? "pool" : "changed");
    takeUp(tx, decision);
    const { id } = carryOut(tx, prepared);
    firstId ??= id;
  }
  return firstId;
}
