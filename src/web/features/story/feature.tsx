import { Dices } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { Card, type CardProps, Die } from "../../kit/entries/Card.tsx";
import type { Feature } from "../../kit/feature.ts";

export const STORY = {
  cards: {
    roll: {
      View: RollCard,
      headline: (card, { t, name }) =>
        t("cards.roll.headline", { name: name(card.characterId ?? card.authorId), total: card.total }),
      brief: ({ label, expression, total }) => ({
        details: [label, expression],
        die: { value: total, look: "neutral", total: true },
      }),
    },
  },
} satisfies Feature;

function RollCard(props: CardProps<EntryOf<"roll">>): ReactNode {
  const { entry } = props;
  const detail = [entry.label, `${entry.expression}: ${entry.dice.join(", ")}`].filter(Boolean).join(" · ");
  const die = <Die value={entry.total} look="neutral" total />;
  return <Card {...props} icon={Dices} die={die} detail={detail} />;
}
