import type { TFunction } from "i18next";
import { type CardView, headline, kindOf } from "./kinds.ts";
import { detailOf } from "./ToldCard.tsx";
import type { Wording } from "./wording.ts";

/** What a screen reader is told of a new card: its sentence, its die, the harm that it did, and what acted. */
export function announcement(card: CardView, wording: Wording): string {
  const { t } = wording;
  const told = kindOf(card, wording.kinds).announced?.(card, wording);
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
