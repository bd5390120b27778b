import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps } from "../../kit/entries/Card.tsx";
import { lastingText } from "../../kit/entries/effects.ts";
import { useWording } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";

export const EFFECTS = {
  cards: {
    modifier: {
      View: ModifierCard,
      headline: (card, { t }) =>
        t(card.removed ? "cards.modifier.removed" : "cards.modifier.placed", { name: card.holder.name }),
    },
  },
} satisfies Feature;

function ModifierCard(props: CardProps<EntryOf<"modifier">>): ReactNode {
  const wording = useWording();
  return <Card {...props} icon={SlidersHorizontal} detail={lastingText(props.entry.effect, wording)} />;
}
