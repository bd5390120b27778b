import type { EntryOf, Shift } from "../../contract/entries.ts";
import type { Wording } from "./wording.ts";

/** What a correction changed, and what it could not. */
export function correctionLines(
  card: EntryOf<"correction">,
  wording: Wording,
): { changed: string[]; missed: string[] } {
  const { t, name } = wording;
  const { outcome, difficulty, shifts } = card;
  const changed: string[] = [];
  if (difficulty && difficulty.from !== difficulty.to) changed.push(t("cards.correction.difficulty", difficulty));
  if (outcome) {
    const words = { from: t(`words.outcome.${outcome.from}`), to: t(`words.outcome.${outcome.to}`) };
    changed.push(t(outcome.from === outcome.to ? "cards.correction.sameOutcome" : "cards.correction.outcome", words));
  }
  for (const { characterId, what, amount } of shifts.filter((shift) => shift.amount !== 0)) {
    const params = { name: name(characterId), points: quantity(what, amount, wording) };
    if (what === "track") changed.push(t(amount > 0 ? "cards.correction.worse" : "cards.correction.better", params));
    else changed.push(t(amount > 0 ? "cards.regains" : "cards.correction.loses", params));
  }
  changed.push(
    ...card.modifiersEnded.map((label) => t("cards.correction.ended", { label })),
    ...card.modifiersRestored.map((label) => t("cards.correction.restored", { label })),
  );
  const missed = shifts
    .filter((shift) => shift.missed !== 0)
    .map(({ characterId, what, missed }) => {
      const why = what === "track" ? "trackEnds" : missed > 0 ? "noRoom" : "spent";
      return t(`cards.correction.${why}`, { name: name(characterId), points: quantity(what, missed, wording) });
    });
  return { changed, missed };
}

function quantity(what: Shift["what"], amount: number, { t }: Wording): string {
  const points = Math.abs(amount);
  if (what === "track") return t("cards.correction.steps", { count: points });
  return what === "xp" ? `${points} ${t("words.xp")}` : t("cards.points", { points, stat: t(`words.stat.${what}`) });
}
