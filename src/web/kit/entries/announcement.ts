import type { TFunction } from "i18next";
import { tellRoll } from "../../features/fights/chronicle/roll.ts";
import { tell } from "../../features/fights/chronicle/tell.ts";
import { type CardView, headline } from "./headline.ts";
import { detailOf, type Told } from "./ToldCard.tsx";
import type { Wording } from "./wording.ts";

/** What a screen reader is told of a new card: its sentence, its die, the harm that it did, and what acted. */
export function announcement(card: CardView, wording: Wording): string {
  const { t } = wording;
  const told = toldOf(card, wording);
  const parts = [
    headline(card, wording),
    dieOf(card, t),
    told && detailOf(told),
    ...(told?.foes ?? []).map(({ text }) => text),
    card.by && t(`cards.by.${card.by}`),
    told?.words,
  ];
  return parts.filter(Boolean).join(". ");
}

function dieOf(card: CardView, t: TFunction): string {
  return "die" in card && card.die !== null ? t("cards.die.standing", { value: card.die }) : "";
}

function toldOf(card: CardView, wording: Wording): Told | null {
  if (card.kind === "task") return tellRoll(card, wording);
  return card.kind === "strike" || card.kind === "hit" ? tell(card, wording) : null;
}
