import { canVoid } from "../../contract/voidable.ts";
import { invitesReroll, REROLL_XP } from "../../rules/index.ts";
import { decisionsOn } from "../decisions.ts";
import type { Delta, TaskCard } from "../entry.ts";
import { shift } from "../ledger.ts";
import { visibleEntry } from "../lookup.ts";
import { resolveWith, roll } from "../task/roll.ts";
import { conclude, mayReroll, settle } from "../task/settle.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { report, shiftsOf } from "./report.ts";

/** Resolves a task again under other terms, with the same dice and the same commitment. */
export const rerateTask: Handler<"rerate-task"> = (
  turn,
  actor,
  { entryId, difficulty, circumstances, struck, reason },
) => {
  const before = visibleEntry(turn, actor, entryId, "task");
  if (refused(before)) return before;
  if (!canVoid(before)) return { code: "cannot-correct" };
  if (struck.some((index) => index >= before.claims.length)) return { code: "invalid-input", field: "struck" };

  const { characterId, terms } = before;
  const rolled = roll(turn, { ...before, terms: { ...terms, difficulty, circumstances }, struck, rerated: true });
  const refunded = returnNeedlessRerolls(turn, before, rolled);
  // A player who has already kept a failed die is not asked again; one whose success has just become a failure is.
  const asking = decisionsOn(turn.state, before.id, "reroll").length > 0 || (!mayReroll(before) && !before.retried);
  const after = asking ? conclude(turn, refunded) : settle(turn, refunded);

  const done = after.applied.slice(before.applied.length);
  const meant: Delta[] = [
    { kind: "shift", characterId, what: terms.stat, amount: before.paid - after.paid },
    ...done.filter((delta) => delta.kind === "shift" && delta.what !== terms.stat),
  ];
  return report(turn, after, {
    tool: "rerate",
    reason,
    outcome: { from: before.result.outcome, to: after.result.outcome },
    difficulty: { from: terms.difficulty, to: difficulty },
    shifts: shiftsOf(meant, done),
    hides: { outcome: terms.sealed, difficulty: terms.disclosure !== "open" },
  });
};

function returnNeedlessRerolls(turn: Turn, before: TaskCard, after: TaskCard): TaskCard {
  const invited = (card: TaskCard, index: number): boolean =>
    invitesReroll(resolveWith(card, card.dice.slice(0, index + 1)), card.terms.sealed);
  const applied = [...after.applied];
  const rerolls = after.rerolls.map((reroll, index) => {
    if (reroll.returned || !invited(before, index) || invited(after, index)) return reroll;
    applied.push(...shift(turn, reroll.characterId, "xp", REROLL_XP));
    return { ...reroll, returned: true };
  });
  return { ...after, rerolls, applied };
}
