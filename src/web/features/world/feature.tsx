import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

export const WORLD = {
  cards: {
    journey: {
      View: lazy(async () => (await import("./JourneyCard.tsx")).JourneyCard, ["world"]),
      headline: (card, { t, name, list }) =>
        t("cards.journey", { names: list(card.characterIds.map(name)), count: card.characterIds.length }),
    },
  },
} satisfies Feature;
