import { Dices, ScrollText, SlidersHorizontal, Sparkles } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import type { EntryView } from "../../contract/entries.ts";
import { lazy } from "../ui/lazy.tsx";
import { AbilityCard } from "./AbilityCard.tsx";
import { Card, Words } from "./Card.tsx";
import { Die } from "./Die.tsx";
import { FightCard } from "./fight/FightCard.tsx";
import { RoundDivider } from "./fight/RoundDivider.tsx";
import { IntrusionCard } from "./IntrusionCard.tsx";
import { useLastingText } from "./influence.ts";
import { OfferCard } from "./OfferCard.tsx";
import { ProposalCard } from "./ProposalCard.tsx";
import { TaskCard } from "./TaskCard.tsx";

const CorrectionCard = lazy(async () => ({ default: (await import("./CorrectionCard.tsx")).CorrectionCard }));
const EditCard = lazy(async () => ({ default: (await import("./EditCard.tsx")).EditCard }));

interface EntryCardProps {
  readonly entry: EntryView;
  readonly footer?: ReactNode;
  readonly menu?: ReactNode;
}

/** Whatever the engine wrote. A post is no card, and renders as nothing. */
export function EntryCard({ entry, ...slots }: EntryCardProps): ReactNode {
  const lastingText = useLastingText();
  const { t } = useTranslation();
  switch (entry.kind) {
    case "post":
      return null;
    case "task":
      return <TaskCard entry={entry} {...slots} />;
    case "offer":
      return <OfferCard entry={entry} {...slots} />;
    case "proposal":
      return <ProposalCard entry={entry} {...slots} />;
    case "ability":
      return <AbilityCard entry={entry} {...slots} />;
    case "intrusion":
      return <IntrusionCard entry={entry} {...slots} />;
    case "correction":
      return (
        <Suspense>
          <CorrectionCard entry={entry} {...slots} />
        </Suspense>
      );
    case "roll": {
      const detail = [entry.label, `${entry.expression}: ${entry.dice.join(", ")}`].filter(Boolean).join(" · ");
      const die = <Die value={entry.total} look="neutral" total />;
      return <Card entry={entry} {...slots} icon={Dices} die={die} detail={detail} />;
    }
    case "xp": {
      const origin = entry.fromId ? "gift" : "discovery";
      const steps = [{ rule: `intrusion.${origin}`, text: t(`cards.xp.origin.${origin}`) } as const];
      return (
        <Card entry={entry} {...slots} icon={Sparkles} steps={steps}>
          <Words>{entry.reason}</Words>
        </Card>
      );
    }
    case "modifier":
      return <Card entry={entry} {...slots} icon={SlidersHorizontal} detail={lastingText(entry.effect)} />;
    case "review":
      return (
        <Card entry={entry} {...slots} icon={ScrollText}>
          <Words>{entry.note}</Words>
        </Card>
      );
    case "edit":
      return (
        <Suspense>
          <EditCard entry={entry} {...slots} />
        </Suspense>
      );
    case "round":
      return <RoundDivider entry={entry} />;
    default:
      return <FightCard entry={entry} {...slots} />;
  }
}
