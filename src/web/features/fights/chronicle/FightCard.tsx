import {
  Anchor,
  BriefcaseMedical,
  CalendarClock,
  Footprints,
  Gavel,
  HeartCrack,
  HeartPulse,
  Hourglass,
  type LucideIcon,
  Orbit,
  Shield,
  Skull,
  Swords,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import type { CardProps } from "../../../kit/entries/Card.tsx";
import { Die } from "../../../kit/entries/Die.tsx";
import { ToldCard } from "../../../kit/entries/ToldCard.tsx";
import { useWording } from "../../../kit/entries/wording.ts";
import { type FightCardView, tell } from "./tell.ts";

const MANOEUVRE_ICONS = {
  guard: Shield,
  pass: Footprints,
  move: Footprints,
  distract: Users,
  help: Users,
  draw: Users,
  wait: Hourglass,
  drift: Orbit,
  "hold-on": Anchor,
  examine: BriefcaseMedical,
} as const;

export function FightCard(props: CardProps<FightCardView>): ReactNode {
  const { entry } = props;
  const die = entry.kind === "recovery" && entry.die !== null && <Die value={entry.die} look="success" />;
  return <ToldCard {...props} told={tell(entry, useWording())} icon={iconOf(entry)} die={die} />;
}

function iconOf(card: FightCardView): LucideIcon {
  switch (card.kind) {
    case "strike":
      return Swords;
    case "hit":
      return card.cause === "interposed" ? Shield : HeartCrack;
    case "deed":
      return Skull;
    case "manoeuvre":
      return MANOEUVRE_ICONS[card.manoeuvre.kind];
    case "held":
      return Users;
    case "recovery":
      return HeartPulse;
    case "ruling":
      return card.ruling.kind === "clock" ? CalendarClock : Gavel;
  }
}
