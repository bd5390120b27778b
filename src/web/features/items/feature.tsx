import { publicName } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

const ItemCard = lazy(async () => (await import("./ItemCard.tsx")).ItemCard, ["characters", "creatures", "items"]);

export const ITEMS = {
  cards: {
    inventory: {
      View: ItemCard,
      headline: (card, { t, name }) =>
        t(`cards.item.${card.event}`, { name: name(card.characterId), to: card.to?.name ?? "" }),
    },
    use: {
      View: ItemCard,
      headline: (card, { t, name }) =>
        t("cards.item.use", { name: name(card.characterId), item: publicName(card.use.item, t) }),
    },
  },
} satisfies Feature;
