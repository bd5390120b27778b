import { counted, publicName } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

const ItemCard = lazy(async () => (await import("./ItemCard.tsx")).ItemCard, ["characters", "creatures", "items"]);
const LootCard = lazy(async () => (await import("./LootCard.tsx")).LootCard, ["items", "stash"]);

export const ITEMS = {
  cards: {
    inventory: {
      View: ItemCard,
      headline: (card, { t, name }) =>
        t(`cards.item.${card.event}`, { name: name(card.characterId), to: card.to?.name ?? "" }),
    },
    stash: {
      View: ItemCard,
      headline: (card, { t, name }) => t(`cards.stash.${card.event}`, { name: name(card.characterId ?? "") }),
      brief: ({ event, characterId, items, gear, money }, { t, name }) => {
        if (event !== "put" && event !== "took") return {};
        const things = [
          ...items.map((item) => counted(publicName(item, t), item.quantity)),
          ...gear.map((each) => counted(each.name, each.quantity)),
          ...(money > 0 ? [t("cards.money", { money })] : []),
        ];
        return { text: t(`cards.stash.brief.${event}`, { name: name(characterId ?? ""), things: things.join(", ") }) };
      },
    },
    loot: { View: LootCard, headline: ({ table }, { t }) => t("cards.loot", { table }) },
    use: {
      View: ItemCard,
      headline: (card, { t, name }) =>
        t("cards.item.use", { name: name(card.characterId), item: publicName(card.use.item, t) }),
    },
  },
} satisfies Feature;
