import type { EntryOf, Shift } from "../../contract/entries.ts";
import { reversalLines } from "./items/reversals.ts";
import type { Wording } from "./wording.ts";

/** What a correction changed, what it could not, and what of it only the GM is told. */
export function correctionLines(
  card: EntryOf<"correction">,
  wording: Wording,
): { changed: string[]; missed: string[]; secret: string[] } {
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
    ...card.health.flatMap(({ npc, amount, now }) => [
      ...(amount === null || isHidden(npc.id, wording) ? [] : [healthText(npc.name, amount, wording)]),
      ...(now === null ? [] : [t(`cards.correction.${now}`, { name: npc.name })]),
    ]),
    ...card.conditions.map(({ holder, kind, ended }) =>
      t(`cards.correction.${ended ? "conditionEnded" : "conditionRestored"}`, {
        name: holder.name,
        condition: t(`words.condition.${kind}`),
      }),
    ),
    ...reversalLines(card.reversals, false, wording),
    ...card.actionsReturned.map((id) => t("cards.correction.action", { name: name(id) })),
    ...card.modifiersEnded.map((label) => t("cards.correction.ended", { label })),
    ...card.modifiersRestored.map((label) => t("cards.correction.restored", { label })),
  );
  const missed = shifts
    .filter((shift) => shift.missed !== 0)
    .map(({ characterId, what, missed }) => {
      const why = what === "track" ? "trackEnds" : missed > 0 ? "noRoom" : "spent";
      return t(`cards.correction.${why}`, { name: name(characterId), points: quantity(what, missed, wording) });
    });
  const secret = card.health.flatMap(({ npc, amount }) =>
    amount !== null && isHidden(npc.id, wording) ? [healthText(npc.name, amount, wording)] : [],
  );
  return { changed, missed: [...missed, ...reversalLines(card.reversals, true, wording)], secret };
}

function isHidden(npcId: string, { npc }: Wording): boolean {
  return npc(npcId)?.secrets?.healthRevealed === false;
}

function healthText(name: string, amount: number, { t }: Wording): string {
  const points = t("cards.correction.health", { points: Math.abs(amount) });
  return t(amount > 0 ? "cards.regains" : "cards.correction.loses", { name, points });
}

function quantity(what: Shift["what"], amount: number, { t }: Wording): string {
  const points = Math.abs(amount);
  if (what === "track") return t("cards.correction.steps", { count: points });
  if (what === "money") return t("inventory.money", { money: points });
  return what === "xp" ? `${points} ${t("words.xp")}` : t("cards.points", { points, stat: t(`words.stat.${what}`) });
}
