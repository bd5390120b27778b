import type { CORRECTION_CARDS, Reversal } from "../../contract/corrections/cards.ts";
import type { CORRECTION_COMMANDS } from "../../contract/corrections/commands.ts";
import type { CorrectionCard } from "../model/cards.ts";
import type { Face, Feature } from "../model/feature.ts";
import { canSeeSheet, type Viewer } from "../model/viewer.ts";
import { namesIn, pick, viewLabel } from "../view/parts.ts";
import { rerateTask, voidAction } from "./commands.ts";

export const CORRECTIONS: Feature<typeof CORRECTION_COMMANDS, typeof CORRECTION_CARDS> = {
  handlers: {
    "void-action": voidAction,
    "rerate-task": rerateTask,
  },
  cards: {
    correction: {
      view: viewCorrection,
      words: ({ reason, target, dependents, foes, health, conditions }) => [
        reason,
        ...[target, ...dependents].map(({ title }) => title),
        ...namesIn([...foes, ...health, ...conditions]),
      ],
    },
  },
};

function viewCorrection(card: CorrectionCard, viewer: Viewer): Face<"correction"> {
  return {
    ...pick(card, "kind", "tool", "reason", "target", "dependents", "hides", "clock", "foes"),
    ...pick(card, "actionsReturned", "actionsTaken", "modifiersEnded", "modifiersRestored"),
    // That a hidden health changed at all would tell of the Armor before it.
    health: card.health
      .filter(({ revealed, now, elsewhere }) => viewer.gm || (!elsewhere && (revealed || now !== null)))
      .map(({ npc, now, revealed, amount, from, to }) =>
        viewer.gm || revealed ? { npc, now, amount, from, to } : { npc, now, amount: null, from: null, to: null },
      ),
    conditions: card.conditions
      .filter(({ elsewhere }) => viewer.gm || !elsewhere)
      .map((line) => pick(line, "holder", "kind", "ended")),
    outcome: viewer.gm || !card.hides.outcome ? card.outcome : null,
    difficulty: viewer.gm || !card.hides.difficulty ? card.difficulty : null,
    reversals: viewReversals(card.reversals, viewer),
    shifts: card.shifts.filter(({ characterId }) => canSeeSheet(viewer, characterId)),
  };
}

/** A player sees those of their own characters. */
function viewReversals(reversals: readonly Reversal[], viewer: Viewer): Reversal[] {
  return reversals
    .filter(({ characterId }) => canSeeSheet(viewer, characterId))
    .map(({ characterId, missed, what }) => ({
      characterId,
      missed,
      what: "item" in what ? { ...what, item: viewLabel(what.item, viewer) } : what,
    }));
}
