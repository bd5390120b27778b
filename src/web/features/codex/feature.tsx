import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

const RevealCard = lazy(async () => (await import("./RevealCard.tsx")).RevealCard, ["codex", "pages"]);

export const CODEX = {
  cards: {
    reveal: { View: RevealCard, headline: ({ page }, { t }) => t("cards.reveal", { name: page.name }), story: true },
  },
} satisfies Feature;
