import { BookOpen } from "lucide-react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { toldKind } from "../../kit/entries/ToldCard.tsx";
import type { Feature } from "../../kit/feature.ts";

export const CODEX = {
  cards: {
    reveal: toldKind<EntryOf<"reveal">>(
      ({ page }, { t }) => ({ headline: t("cards.reveal", { name: page.name }), details: [], steps: [] }),
      () => BookOpen,
    ),
  },
} satisfies Feature;
