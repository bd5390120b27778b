import type { ReactNode } from "react";
import type { Fallen } from "../../../contract/effects/cards.ts";
import { STATS } from "../../../rules/index.ts";
import { effectSentence } from "../../kit/effects/sentence.ts";
import { ForGm } from "../../kit/entries/Card.tsx";
import { timeLeft } from "../../kit/entries/effects.ts";
import { useWording, type Wording } from "../../kit/entries/wording.ts";
import { damageText } from "../../kit/entries/wound.ts";
import { capital } from "../../ui/format.ts";

/** What effects did, a sentence for each that fell on someone. */
export function FallenLines({ fallen }: { fallen: readonly Fallen[] }): ReactNode {
  const wording = useWording();
  const lines = (secret: boolean): ReactNode[] =>
    fallen.filter((line) => line.secret === secret).map((line, index) => <p key={index}>{tell(line, wording)}</p>);
  return (
    <>
      {lines(false)}
      {fallen.some(({ secret }) => secret) && <ForGm label={wording.t("uses.card.secret")}>{lines(true)}</ForGm>}
    </>
  );
}

function tell(line: Fallen, wording: Wording): string {
  const { t, list } = wording;
  const { holder, lasts, dice, armor, track, felled } = line;
  return [
    capital(whatHappened(line, wording)),
    dice.length > 0 && t("uses.card.dice", { count: dice.length, dice: list(dice.map(String)) }),
    armor > 0 && t("uses.card.armor", { armor }),
    lasts && timeLeft(lasts, wording),
    track && t("chronicle.damage.track", { track: t(`words.track.${track}`) }),
    felled && t("cards.fallen", { name: holder.name }),
  ]
    .filter(Boolean)
    .join(" · ");
}

function whatHappened({ holder: { name }, effect, lasts, armor, moved }: Fallen, wording: Wording): string {
  const { t, list } = wording;
  if (!lasts && moved !== null && effect.kind === "heal") {
    const gains = STATS.flatMap((stat) =>
      moved[stat] ? t("cards.points", { points: moved[stat], stat: t(`words.stat.${stat}`) }) : [],
    );
    return gains.length > 0 ? t("cards.regains", { name, points: list(gains) }) : t("uses.card.whole", { name });
  }
  if (!lasts && effect.kind === "heal") return t("uses.card.regainsAtMost", { name, count: Number(effect.amount) });
  if (!lasts && effect.kind === "harm") {
    const damage = damageText(Math.max(0, Number(effect.amount) - armor), effect.harms ?? "might", wording);
    return t("uses.card.takes", { name, damage });
  }
  return [name, effectSentence(effect, wording)].filter(Boolean).join(": ");
}
