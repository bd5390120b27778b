import { EXTRA_DAMAGE } from "../../../rules/index.ts";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";
import { IntrusionCard, XpCard } from "./cards.tsx";

export const INTRUSIONS = {
  cards: {
    intrusion: {
      View: IntrusionCard,
      headline: (card, { t, name }) => t(`cards.intrusion.${card.status}`, { name: name(card.characterId) }),
      decisionWords: (card, t) => ({
        title: card.moreDamage ? t("decisions.moreDamage", { damage: EXTRA_DAMAGE.naturalOne }) : card.teaser,
      }),
    },
    xp: {
      View: XpCard,
      headline: (card, { t, name, list }) => {
        const names = list(card.characterIds.map(name));
        if (card.fromId) return t("cards.xp.gift", { from: name(card.fromId), names, amount: card.amount });
        return t("cards.xp.award", { names, amount: card.amount, count: card.characterIds.length });
      },
    },
  },
  answers: {
    intrusion: { Buttons: lazy(async () => (await import("./answers.tsx")).IntrusionAnswer) },
    gift: { Buttons: lazy(async () => (await import("./answers.tsx")).GiftAnswer) },
    "free-intrusion": { Buttons: lazy(async () => (await import("./answers.tsx")).FreeIntrusionAnswer) },
  },
} satisfies Feature;
