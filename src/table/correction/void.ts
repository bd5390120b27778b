import { canVoid } from "../../contract/voidable.ts";
import { INTRUSION_XP } from "../../rules/index.ts";
import { ask, close, decisionsOn } from "../decisions.ts";
import type { Card, Delta } from "../entry.ts";
import { addModifier, shift, spendModifier } from "../ledger.ts";
import { visibleEntry } from "../lookup.ts";
import { writeTask } from "../task/record.ts";
import { type Handler, refused, type Turn } from "../turn.ts";
import { report, shiftsOf } from "./report.ts";

/** Reverses what a card recorded, and nothing that came after it. */
export const voidAction: Handler<"void-action"> = (turn, actor, { entryId, reason }) => {
  const card = visibleEntry(turn, actor, entryId);
  if (refused(card)) return card;
  if (card.kind === "post" || !canVoid(card)) return { code: "cannot-correct" };

  const applied = "applied" in card ? card.applied : [];
  const meant = applied.flatMap(opposite);
  const shifted = shiftsOf(meant, []).flatMap(({ characterId, what, missed }) =>
    shift(turn, characterId, what, missed),
  );
  const modifiers = applied.flatMap((delta) => reverseModifier(turn, delta));
  const labels = (kind: Delta["kind"]): string[] =>
    modifiers.flatMap((delta) =>
      delta.kind !== "shift" && delta.kind === kind ? [delta.modifier.influence.label] : [],
    );

  strike(turn, card);
  return report(turn, card, {
    tool: "void",
    reason,
    shifts: shiftsOf([...meant, ...giftOutOfReach(card)], shifted),
    modifiersEnded: labels("modifier-spent"),
    modifiersRestored: labels("modifier-added"),
  });
};

function strike(turn: Turn, card: Card): void {
  close(turn, ...decisionsOn(turn.state, card.id));
  if (card.kind === "task") writeTask(turn, { ...card, voided: true });
  else turn.write({ ...card, voided: true });
  // A gift that is taken back is still to be given.
  if (card.kind === "xp" && card.fromId !== null) ask(turn, "gift", card.id, [card.fromId]);
}

function opposite(delta: Delta): Delta[] {
  return delta.kind === "shift" ? [{ ...delta, amount: -delta.amount }] : [];
}

function reverseModifier(turn: Turn, delta: Delta): Delta[] {
  if (delta.kind === "shift") return [];
  return (delta.kind === "modifier-added" ? spendModifier : addModifier)(turn, delta.holderId, delta.modifier);
}

/** An intrusion's XP that was given away has a card of its own, and stays where it is. */
function giftOutOfReach(card: Card): Delta[] {
  if (card.kind !== "intrusion" || card.giftedTo === null) return [];
  return [{ kind: "shift", characterId: card.giftedTo, what: "xp", amount: -INTRUSION_XP.gift }];
}
