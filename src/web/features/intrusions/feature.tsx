import { Sparkles, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../contract/game/entries.ts";
import { EXTRA_DAMAGE, INTRUSION_XP, REFUSAL_XP } from "../../../rules/index.ts";
import { Card, type CardProps, ForGm, Words } from "../../kit/entries/Card.tsx";
import { when } from "../../kit/entries/Steps.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import type { Feature } from "../../kit/feature.ts";
import { lazy } from "../../ui/lazy.tsx";

export const INTRUSIONS = {
  cards: {
    intrusion: {
      View: IntrusionCard,
      story: true,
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

function IntrusionCard(props: CardProps<EntryOf<"intrusion">>): ReactNode {
  const { teaser, text, free, forcesRoll, moreDamage, status } = props.entry;
  const { t } = useWording();
  const refused = status === "refused";
  const applies = status !== "open" && status !== "withdrawn" && !refused;
  return (
    <Card
      {...props}
      icon={Zap}
      steps={[
        ...when(moreDamage, {
          rule: "defence.one",
          text: t("cards.intrusion.moreDamage", { extra: EXTRA_DAMAGE.naturalOne }),
        }),
        ...when(free, { rule: "roll.one", text: t("cards.intrusion.free") }),
        ...when(applies && !free, {
          rule: "intrusion.offer",
          text: t("cards.intrusion.xp", INTRUSION_XP),
          tone: "accent",
        }),
        ...when(status === "forced", { rule: "intrusion.refuse", text: t("cards.intrusion.noXp") }),
        ...when(refused, { rule: "intrusion.refuse", text: t("cards.intrusion.paid", { xp: REFUSAL_XP }) }),
        ...when(forcesRoll && (applies || status === "open"), {
          rule: "intrusion.routine",
          text: t("cards.intrusion.forcesRoll"),
        }),
      ]}
    >
      <Words>{teaser}</Words>
      {text && applies && <p className="story">{text}</p>}
      {text && !applies && (
        <ForGm label={t("cards.intrusion.unrevealed")}>
          <p className="story">{text}</p>
        </ForGm>
      )}
    </Card>
  );
}

function XpCard(props: CardProps<EntryOf<"xp">>): ReactNode {
  const { entry } = props;
  const { t } = useTranslation();
  const origin = entry.fromId ? "gift" : "discovery";
  const steps = [{ rule: `intrusion.${origin}`, text: t(`cards.xp.origin.${origin}`) } as const];
  return (
    <Card {...props} icon={Sparkles} steps={steps}>
      <Words>{entry.reason}</Words>
    </Card>
  );
}
