import { canVoid } from "../../referee/options/entries.ts";
import { ask, decisionsOn } from "../decisions.ts";
import type { Card } from "../entry.ts";
import { ruling } from "../fight/ruling.ts";
import { declare } from "../fight/strike.ts";
import { checkLiving, visibleEntry } from "../lookup.ts";
import { type Handler, refused } from "../turn.ts";
import { dependentsOf, drop } from "./dependents.ts";
import { report } from "./report.ts";
import { resume } from "./resume.ts";
import { playOn } from "./retell.ts";

/** Takes a card out of the history, with what hung on it alone, and plays the rest again. */
export const voidAction: Handler<"void-action"> = (turn, actor, { entryId, again, reason }) => {
  const card = visibleEntry(turn, actor, entryId);
  if (refused(card)) return card;
  if (card.kind === "post" || !canVoid(card)) return { code: "cannot-correct" };
  const strike = card.kind === "task" && card.purpose.kind === "defence" ? card.purpose.strike : null;
  if (again && !strike) return { code: "invalid-input", field: "again" };

  // defence.double: a second defence that has been made is not asked for twice, and stands unless it hung on the hit.
  const made = (other: Card): boolean => other.kind === "strike" && decisionsOn(turn.state, other.id).length === 0;
  const second = strike !== null && dependentsOf(turn, card).some(made);
  const stands = second && !strike.next?.onlyOnHit;
  drop(turn, card, again && second && !stands ? card.id : null, (other) => stands && made(other));
  playOn(turn);
  resume(turn, card);

  // A gift that is taken back is still to be given; one whose intrusion is voided has a card of its own, and stands.
  if (card.kind === "xp" && card.fromId !== null) ask(turn, "gift", card.id, [card.fromId]);
  const reportId = report(turn, card, { tool: "void", reason });
  // The clock is everyone's, also of those who cannot see the correction.
  const [from, to] = [turn.opening.clock, turn.state.clock];
  if (from !== to) ruling(turn, turn.state.logId, { kind: "clock", from, to });
  if (!again || !strike) return reportId;
  const stranger = checkLiving(turn, actor, [strike.characterId], "again", strike.sceneId);
  const replaces = second && !stands ? card.id : (strike.replaces ?? null);
  if (!stranger) declare(turn, strike, { ...strike, next: stands ? null : strike.next, replaces, applied: [] });
  return stranger ?? reportId;
};
