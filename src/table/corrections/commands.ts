import type { CommandBody } from "../../contract/game/commands.ts";
import { canVoid } from "../../referee/options/entries.ts";
import { REROLL_XP } from "../../rules/index.ts";
import { declare } from "../fights/strike.ts";
import { shift } from "../ledger/apply.ts";
import { ruling } from "../ledger/ruling.ts";
import type { Card } from "../model/cards.ts";
import { ask, decisionsOn } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { checkLiving, visibleEntry } from "../model/lookup.ts";
import type { TaskBasis, TaskCard } from "../model/task.ts";
import { refused, type Transaction } from "../model/transaction.ts";
import { dependentsOf, drop } from "../rolls/dependents.ts";
import { playOn } from "../rolls/retell.ts";
import { callsForReroll, resolveWith, roll } from "../rolls/roll.ts";
import { conclude, mayReroll, QUESTIONS, settle } from "../rolls/settle.ts";
import { report } from "./report.ts";
import { resume } from "./resume.ts";

/** Takes a card out of the history, with what hung on it alone, and plays the rest again. */
export const voidAction: Handler<"void-action"> = (tx, actor, { entryId, again, reason }) => {
  const card = visibleEntry(tx, actor, entryId);
  if (refused(card)) return card;
  if (card.kind === "post" || !canVoid(card)) return { code: "cannot-correct" };
  const strike = card.kind === "task" && card.purpose.kind === "defence" ? card.purpose.strike : null;
  if (again && !strike) return { code: "invalid-input", field: "again" };

  // defence.double: a second defence that has been made is not asked for twice, and stands unless it hung on the hit.
  const made = (other: Card): boolean => other.kind === "strike" && decisionsOn(tx.state, other.id).length === 0;
  const second = strike !== null && dependentsOf(tx, card).some(made);
  const stands = second && !strike.next?.onlyOnHit;
  drop(tx, card, again && second && !stands ? card.id : null, (other) => stands && made(other));
  playOn(tx);
  resume(tx, card);

  // A gift that is taken back is still to be given; one whose intrusion is voided has a card of its own, and stands.
  if (card.kind === "xp" && card.fromId !== null) ask(tx, "gift", card.id, [card.fromId]);
  const reportId = report(tx, card, { tool: "void", reason });
  // The clock is everyone's, also of those who cannot see the correction.
  const [from, to] = [tx.opening.clock, tx.state.clock];
  if (from !== to) ruling(tx, tx.state.logId, { kind: "clock", from, to });
  if (!again || !strike) return reportId;
  const stranger = checkLiving(tx, actor, [strike.characterId], "again", strike.sceneId);
  const replaces = second && !stands ? card.id : (strike.replaces ?? null);
  if (!stranger) declare(tx, strike, { ...strike, next: stands ? null : strike.next, replaces, applied: [] });
  return stranger ?? reportId;
};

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
