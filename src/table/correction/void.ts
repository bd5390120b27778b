import { canVoid } from "../../contract/voidable.ts";
import { INTRUSION_XP } from "../../rules/index.ts";
import { ask, close, decisionsOn } from "../decisions.ts";
import { declare } from "../fight/strike.ts";
import { reverse } from "../ledger/reverse.ts";
import { checkLiving, visibleEntry } from "../lookup.ts";
import { undoConsequences } from "../task/consequences.ts";
import { writeTask } from "../task/record.ts";
import { type Handler, refused } from "../turn.ts";
import { report } from "./report.ts";

/** Reverses what a card recorded, and nothing that came after it. */
export const voidAction: Handler<"void-action"> = (turn, actor, { entryId, again, reason }) => {
  const card = visibleEntry(turn, actor, entryId);
  if (refused(card)) return card;
  if (card.kind === "post" || !canVoid(card)) return { code: "cannot-correct" };
  const strike = card.kind === "task" && card.purpose.kind === "defence" ? card.purpose.strike : null;
  if (again && !strike) return { code: "invalid-input", field: "again" };

  close(turn, ...decisionsOn(turn.state, card.id));
  const standing = card.kind === "task" ? undoConsequences(turn, card) : [];
  if ("applied" in card) reverse(turn, card.applied);
  if (card.kind === "task") writeTask(turn, { ...card, voided: true });
  else turn.write({ ...card, voided: true });

  // A gift that is taken back is still to be given; one whose intrusion is voided has a card of its own, and stands.
  if (card.kind === "xp" && card.fromId !== null) ask(turn, "gift", card.id, [card.fromId]);
  if (card.kind === "intrusion" && card.giftedTo !== null)
    turn.missed.push({ characterId: card.giftedTo, what: "xp", amount: -INTRUSION_XP.gift });
  const reportId = report(turn, card, { tool: "void", reason });
  if (!again || !strike) return reportId;
  // defence.double: a second defence that has been made is not asked for twice.
  const next = standing.length > 0 ? null : strike.next;
  const stranger = checkLiving(turn, actor, [strike.characterId], "again", strike.sceneId);
  if (!stranger) declare(turn, strike, { ...strike, next, applied: [] });
  return stranger ?? reportId;
};
