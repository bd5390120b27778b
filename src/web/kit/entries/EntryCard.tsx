import { Dices, SlidersHorizontal, Sparkles } from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import type { EntryView } from "../../../contract/game/entries.ts";
import { AbilityCard } from "../../features/effects/AbilityCard.tsx";
import { useLastingText } from "../../features/effects/influence.ts";
import { FightCard } from "../../features/fights/chronicle/FightCard.tsx";
import { RoundDivider } from "../../features/fights/chronicle/RoundDivider.tsx";
import { IntrusionCard } from "../../features/intrusions/IntrusionCard.tsx";
import { OfferCard } from "../../features/tasks/OfferCard.tsx";
import { ProposalCard } from "../../features/tasks/ProposalCard.tsx";
import { TaskCard } from "../../features/tasks/TaskCard.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Card, Words } from "./Card.tsx";
import { Die } from "./Die.tsx";

const CorrectionCard = lazy(async () => (await import("../../features/corrections/CorrectionCard.tsx")).CorrectionCard);
const JourneyCard = lazy(async () => (await import("../../features/world/travel/JourneyCard.tsx")).JourneyCard);
const ProjectCard = lazy(async () => (await import("../../features/workshop/ProjectCard.tsx")).ProjectCard);
const EditCard = lazy(async () => (await import("../../features/characters/EditCard.tsx")).EditCard);
const ItemCard = lazy(async () => (await import("../../features/items/ItemCard.tsx")).ItemCard);
const GrowthCard = lazy(async () => (await import("../../features/characters/GrowthCard.tsx")).GrowthCard);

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
    case "inventory":
    case "use":
      return (
        <Suspense>
          <ItemCard entry={entry} {...slots} />
        </Suspense>
      );
    case "review":
    case "advance":
    case "benefit":
      return (
        <Suspense>
          <GrowthCard entry={entry} {...slots} />
        </Suspense>
      );
    case "edit":
      return (
        <Suspense>
          <EditCard entry={entry} {...slots} />
        </Suspense>
      );
    case "journey":
      return (
        <Suspense>
          <JourneyCard entry={entry} {...slots} />
        </Suspense>
      );
    case "project":
      return (
        <Suspense>
          <ProjectCard entry={entry} {...slots} />
        </Suspense>
      );
    case "round":
      return <RoundDivider entry={entry} />;
    default:
      return <FightCard entry={entry} {...slots} />;
  }
}
