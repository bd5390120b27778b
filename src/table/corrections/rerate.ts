import type { CommandBody } from "../../contract/game/commands.ts";
import { canVoid } from "../../referee/options/entries.ts";
import { REROLL_XP } from "../../rules/index.ts";
import { shift } from "../ledger/apply.ts";
import { decisionsOn } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { visibleEntry } from "../model/lookup.ts";
import type { TaskBasis, TaskCard } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { callsForReroll, resolveWith, roll } from "../rolls/roll.ts";
import { conclude, mayReroll, QUESTIONS, settle } from "../rolls/settle.ts";
import { report } from "./report.ts";
import { resume } from "./resume.ts";

/** Resolves a task again under other terms, with the same dice and the same commitment. */
export const rerateTask: Handler<"rerate-task"> = (tx, actor, body) => {
  const before = visibleEntry(tx, actor, body.entryId, "task");
  if (refused(before)) return before;
  // The first roll of a contest has no terms; its defence can be re-rated.
  if (!canVoid(before) || before.purpose.kind === "contest") return { code: "cannot-correct" };
  if (body.struck.some((index) => index >= before.claims.length)) return { code: "invalid-input", field: "struck" };

  const refunded = withRerollsDue(tx, before, roll(tx, rerated(before, body)));
  // A player who has already kept a failed die is not asked again; one whose success has just become a failure is.
  // What a blow did is put right at once, so that the preview can show it.
  const fresh = !mayReroll(before) && !before.retried && mayReroll(refunded);
  const waiting = decisionsOn(tx.state, before.id, ...QUESTIONS).length > 0;
  const settled = waiting && before.verdict === null ? refunded : settle(tx, refunded);
  const after = waiting || fresh ? conclude(tx, settled) : settled;
  resume(tx, after);

  const { terms } = before;
  return report(tx, after, {
    tool: "rerate",
    reason: body.reason,
    outcome: { from: before.result.outcome, to: after.result.outcome },
    difficulty: { from: terms.difficulty, to: after.terms.difficulty },
    hides: { outcome: terms.sealed, difficulty: terms.disclosure !== "open" },
  });
};

function rerated(card: TaskCard, { difficulty, circumstances, struck, levels }: CommandBody<"rerate-task">): TaskBasis {
  const { purpose, terms } = card;
  const basis = { ...card, terms: { ...terms, difficulty, circumstances }, struck, rerated: true };
  if (purpose.kind !== "attack") return basis;
  const targets = purpose.targets.map((target) => ({
    ...target,
    difficulty: purpose.area
      ? (levels.find(({ npcId }) => npcId === target.npc.id)?.difficulty ?? target.difficulty)
      : difficulty,
  }));
  return {
    ...basis,
    purpose: { ...purpose, targets },
    terms: { ...basis.terms, difficulty: Math.max(...targets.map((target) => target.difficulty)) },
  };
}

/** The XP of a reroll comes back while it is needless, and is owed again once it is not. */
function withRerollsDue(tx: Transaction, before: TaskCard, after: TaskCard): TaskCard {
  const invited = (card: TaskCard, index: number): boolean =>
    callsForReroll(card, resolveWith(card, card.dice.slice(0, index + 1)));
  const applied = [...after.applied];
  const rerolls = after.rerolls.map((reroll, index) => {
    const needed = invited(after, index);
    if (reroll.returned ? !needed : needed || !invited(before, index)) return reroll;
    const moved = shift(tx, reroll.characterId, "xp", needed ? -REROLL_XP : REROLL_XP);
    applied.push(...moved);
    return moved.length > 0 ? { ...reroll, returned: !needed } : reroll;
  });
  return { ...after, rerolls, applied };
}
