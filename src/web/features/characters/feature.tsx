import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

const GrowthCard = lazy(async () => (await import("./GrowthCard.tsx")).GrowthCard, ["characters"]);

export const CHARACTERS = {
  cards: {
    review: {
      View: GrowthCard,
      headline: (card, { t }) => t(`cards.review.${card.status}`, { name: card.character.name }),
      decisionWords: (card) => ({ name: card.character.name, about: card.note }),
    },
    edit: {
      View: lazy(async () => (await import("./EditCard.tsx")).EditCard, ["characters", "creatures"]),
      headline: (card, { t }) =>
        t(card.adjusted ? "cards.edit.adjusted" : "cards.edit.edited", { name: card.subject.name }),
    },
    advance: {
      View: GrowthCard,
      headline: (card, { t, name }) =>
        t(card.reached ? "cards.growth.reached" : "cards.growth.advance", {
          name: name(card.characterId),
          tier: card.reached ?? card.tier,
        }),
    },
    benefit: {
      View: GrowthCard,
      headline: (card, { t, name }) => t(`cards.growth.${card.status}`, { name: name(card.characterId) }),
      decisionWords: (card) => ({ title: card.benefit.name, about: String(card.benefit.xp) }),
    },
  },
  answers: {
    "sheet-review": { Buttons: lazy(async () => (await import("./answers.tsx")).ReviewAnswer, ["characters"]) },
    "sheet-returned": { Buttons: lazy(async () => (await import("./answers.tsx")).ReturnedAnswer, ["characters"]) },
    benefit: { Buttons: lazy(async () => (await import("./answers.tsx")).BenefitAnswer, ["characters"]) },
  },
} satisfies Feature;
