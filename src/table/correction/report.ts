import type { Shift } from "../../contract/entries.ts";
import type { Card, CorrectionCard, Delta } from "../entry.ts";
import { net } from "../ledger.ts";
import type { Turn } from "../turn.ts";

type Report = Pick<CorrectionCard, "tool" | "reason" | "shifts"> & Partial<CorrectionCard>;

/** A correction stays visible to those who saw the original, so its card goes to the same scene and audience. */
export function report(turn: Turn, corrected: Card, details: Report): string {
  return turn.write({
    ...turn.stamp(corrected),
    kind: "correction",
    voided: false,
    target: {
      id: corrected.id,
      kind: corrected.kind,
      title: titleOf(corrected),
      characterId: "characterId" in corrected ? corrected.characterId : null,
    },
    outcome: null,
    difficulty: null,
    modifiersEnded: [],
    modifiersRestored: [],
    hides: { outcome: false, difficulty: false },
    ...details,
  }).id;
}

/** One line for each number that was meant to move: how far it did, and how far it could not. */
export function shiftsOf(meant: readonly Delta[], done: readonly Delta[]): Shift[] {
  const shifts = new Map<string, Shift>();
  for (const delta of meant) {
    if (delta.kind !== "shift") continue;
    const { characterId, what } = delta;
    const amount = net(done, characterId, what);
    shifts.set(`${characterId} ${what}`, { characterId, what, amount, missed: net(meant, characterId, what) - amount });
  }
  return [...shifts.values()].filter(({ amount, missed }) => amount !== 0 || missed !== 0);
}

function titleOf(card: Card): string {
  if ("terms" in card) return card.terms.title;
  if (card.kind === "ability") return card.ability;
  if (card.kind === "intrusion") return card.teaser;
  if (card.kind === "roll") return card.label || card.expression;
  return card.kind === "xp" ? card.reason : "";
}
