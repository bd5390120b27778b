import type { TFunction } from "i18next";
import { SlidersHorizontal } from "lucide-react";
import type { ReactNode } from "react";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { STATS } from "../../../rules/index.ts";
import { type Brief, joined, type Sentence } from "../../kit/entries/brief.ts";
import { Card, type CardProps } from "../../kit/entries/Card.tsx";
import { lastingText } from "../../kit/entries/effects.ts";
import type { CardView } from "../../kit/entries/kinds.ts";
import { useWording, type Wording } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

const EffectsCard = lazy(async () => (await import("./cards.tsx")).EffectsCard, ["uses"]);
const QuestionCard = lazy(async () => (await import("./cards.tsx")).QuestionCard, ["uses"]);
const ChoiceCard = lazy(async () => (await import("./cards.tsx")).ChoiceCard, ["uses"]);
const QuestionAnswer = lazy(async () => (await import("./answers.tsx")).QuestionAnswer, ["uses"]);
const ChoiceAnswer = lazy(async () => (await import("./answers.tsx")).ChoiceAnswer, ["uses"]);

function titleOf({ title }: EntryOf<"question">, t: TFunction): string {
  return title || t("cards.question.untitled");
}

/** "La Madre recupera salud". */
function regains(cards: readonly CardView[], { t, list }: Wording): Sentence {
  const names = [...new Set(cards.flatMap((card) => (card.kind === "effects" && card.holder?.name) || []))];
  return { text: t("chronicle.brief.regains", { names: list(names), count: names.length }) };
}

/** "Veneno afecta a Teo · −2 Vigor", with what was lost set apart. */
function briefEffects(card: EntryOf<"effects">, wording: Wording): Brief {
  const { event, holder, label, fallen, audience } = card;
  const { t, signed } = wording;
  if (audience !== "everyone" && fallen[0]?.effect.kind === "heal")
    return { ...regains([card], wording), together: regains };
  const moves = (sign: number): (string | false)[] =>
    STATS.map((stat) => {
      const points = fallen.reduce((sum, { moved }) => sum + (moved?.[stat] ?? 0), 0);
      return Math.sign(points) === sign && `${signed(points)}\u00a0${t(`words.stat.${stat}`)}`;
    });
  const ends = fallen.map(({ track, felled }) =>
    track ? t(`words.track.${track}`) : felled && t("chronicle.attack.foe.felled"),
  );
  const harm = joined([...moves(-1), ...ends]);
  return event === "round" && holder && label
    ? { text: t("cards.effects.roundOf", { label, name: holder.name }), details: moves(1), harm }
    : { details: [label, ...moves(1)], harm };
}

export const EFFECTS = {
  cards: {
    modifier: {
      View: ModifierCard,
      headline: (card, { t }) =>
        t(card.removed ? "cards.modifier.removed" : "cards.modifier.placed", { name: card.holder.name }),
    },
    effects: {
      View: EffectsCard,
      brief: briefEffects,
      foldsUnder: ({ event, holder }) => (event === "placed" ? undefined : holder?.id),
      headline: ({ event, holder }, { t }) =>
        holder
          ? t(`cards.effects.${event}`, { name: holder.name })
          : t(`cards.effects.table.${event === "placed" ? event : "ended"}`),
    },
    question: {
      View: QuestionCard,
      story: true,
      headline: (card, { t }) => t(`cards.question.${card.status}`, { title: titleOf(card, t) }),
      decisionWords: (card, t) => ({ title: titleOf(card, t) }),
    },
    choice: {
      View: ChoiceCard,
      headline: ({ status, made, characterId }, { t, name }) =>
        t(`cards.choice.${status === "made" && made.length === 0 ? "none" : status}`, { name: name(characterId) }),
    },
  },
  answers: { question: { Buttons: QuestionAnswer }, choice: { Buttons: ChoiceAnswer } },
} satisfies Feature;

function ModifierCard(props: CardProps<EntryOf<"modifier">>): ReactNode {
  const wording = useWording();
  return <Card {...props} icon={SlidersHorizontal} detail={lastingText(props.entry.effect, wording)} />;
}
