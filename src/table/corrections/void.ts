import { canVoid } from "../../referee/options/entries.ts";
import { declare } from "../fights/strike.ts";
import { ruling } from "../ledger/ruling.ts";
import type { Card } from "../model/cards.ts";
import { ask, decisionsOn } from "../model/decisions.ts";
import type { Handler } from "../model/feature.ts";
import { checkLiving, visibleEntry } from "../model/lookup.ts";
import { refused } from "../model/transaction.ts";
import { dependentsOf, drop } from "../rolls/dependents.ts";
import { playOn } from "../rolls/retell.ts";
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
