import { Scale, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Shift } from "../../../contract/corrections/cards.ts";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { TRACK } from "../../../rules/index.ts";
import { Card, type CardProps, ForGm, Lines, Words } from "../../kit/entries/Card.tsx";
import { useWording, type Wording } from "../../kit/entries/wording.ts";
import { clockText } from "../../kit/game/clock.ts";
import { numberName, reversalLines } from "../items/reversals.ts";

export function CorrectionCard(props: CardProps<EntryOf<"correction">>): ReactNode {
  const { tool, target, reason } = props.entry;
  const wording = useWording();
  const { changed, missed, secret } = correctionLines(props.entry, wording);
  return (
    <Card {...props} icon={tool === "void" ? Undo2 : Scale} detail={target.title}>
      <Words>{reason}</Words>
      <Lines lines={changed} />
      <Lines label={wording.t("corrected.missed")} lines={missed} />
      {secret.length > 0 && (
        <ForGm label={wording.t("corrected.secret")}>
          <Lines lines={secret} />
        </ForGm>
      )}
    </Card>
  );
}

/** What a correction changed, what it could not, and what of it only the GM is told. */
export function correctionLines(
  card: EntryOf<"correction">,
  wording: Wording,
): { changed: string[]; missed: string[]; secret: string[] } {
  const { t, name } = wording;
  const { outcome, difficulty, hides, shifts, clock } = card;
  const changed: string[] = [];
  const secret: string[] = [];
  if (difficulty && difficulty.from !== difficulty.to)
    (hides.difficulty ? secret : changed).push(t("corrected.difficulty", difficulty));
  if (outcome) {
    const words = { from: t(`words.outcome.${outcome.from}`), to: t(`words.outcome.${outcome.to}`) };
    const line = t(outcome.from === outcome.to ? "corrected.sameOutcome" : "corrected.outcome", words);
    (hides.outcome ? secret : changed).push(line);
  }
  for (const shift of shifts.filter(({ amount }) => amount !== 0)) changed.push(shiftText(shift, wording));
  if (clock) changed.push(t("corrected.clock", { from: clockText(clock.from, t), to: clockText(clock.to, t) }));
  changed.push(
    ...card.dependents.map(({ kind, title, characterId, voided }) => {
      const what = t(`corrected.dependent.${kind === "task" || kind === "hit" ? kind : "deed"}`, {
        name: name(characterId),
      });
      return t(voided ? "corrected.dropped" : "corrected.back", {
        what: title ? `${what} (${title})` : what,
      });
    }),
    ...card.health.flatMap((line) => [
      ...(wording.isSecret(line.npc.id, "healthRevealed") ? [] : healthText(line, wording)),
      ...(line.now === null ? [] : [t(`cards.${line.now}`, { name: line.npc.name })]),
    ]),
    ...foeLines(card, false, wording),
    ...card.conditions.map(({ holder, kind, ended }) =>
      t(`corrected.${ended ? "conditionEnded" : "conditionRestored"}`, {
        name: holder.name,
        condition: t(`words.condition.${kind}`),
      }),
    ),
    ...reversalLines(card.reversals, false, wording),
    ...card.actionsReturned.map((id) => t("corrected.action", { name: name(id) })),
    ...card.actionsTaken.map((id) => t("corrected.actionTaken", { name: name(id) })),
    ...card.modifiersEnded.map((label) => t("corrected.ended", { label })),
    ...card.modifiersRestored.map((label) => t("corrected.restored", { label })),
  );
  const missed = shifts
    .filter((shift) => shift.missed !== 0)
    .map(({ characterId, what, missed }) => {
      const why = what === "track" ? "trackEnds" : missed > 0 ? "noRoom" : "spent";
      return t(`corrected.${why}`, { name: name(characterId), points: quantity(what, missed, wording) });
    });
  secret.push(
    ...card.health.flatMap((line) =>
      wording.isSecret(line.npc.id, "healthRevealed") ? healthText(line, wording) : [],
    ),
  );
  return {
    changed,
    missed: [...missed, ...reversalLines(card.reversals, true, wording), ...foeLines(card, true, wording)],
    secret,
  };
}

function foeLines({ foes }: EntryOf<"correction">, missed: boolean, { t }: Wording): string[] {
  return foes
    .filter(({ what }) => (what === "acted") === missed)
    .map(({ npc, what }) => t(`corrected.foe.${what}`, { name: npc.name }));
}

/** Before and after, or else by how much. */
function shiftText({ characterId, what, amount, from, to }: Shift, wording: Wording): string {
  const { t } = wording;
  const name = wording.name(characterId);
  if (from === null || to === null) {
    const params = { name, points: quantity(what, amount, wording) };
    if (what === "track") return t(amount > 0 ? "corrected.worse" : "corrected.better", params);
    return t(amount > 0 ? "cards.regains" : "corrected.loses", params);
  }
  const value = (number: number): string =>
    what === "track" ? t(`words.track.${TRACK[number] ?? "dead"}`) : wording.number(number);
  return t("corrected.number", { name, what: numberName(what, t), from: value(from), to: value(to) });
}

function healthText(
  { npc: { name }, amount, from, to }: EntryOf<"correction">["health"][number],
  { t }: Wording,
): string[] {
  if (amount === null) return [];
  if (amount === 0) return [t(to === 0 ? "corrected.staysDown" : "corrected.sameHealth", { name, to: to ?? 0 })];
  if (from !== null && to !== null)
    return [t("corrected.number", { name, what: t("corrected.numbers.health"), from, to })];
  const points = t("corrected.health", { points: Math.abs(amount) });
  return [t(amount > 0 ? "cards.regains" : "corrected.loses", { name, points })];
}

function quantity(what: Shift["what"], amount: number, { t }: Wording): string {
  const points = Math.abs(amount);
  if (what === "track") return t("corrected.steps", { count: points });
  if (what === "money") return t("cards.money", { money: points });
  return what === "xp" ? `${points} ${t("words.xp")}` : t("cards.points", { points, stat: t(`words.stat.${what}`) });
}
