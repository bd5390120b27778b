import { type ReactNode, Suspense } from "react";
import { ActionAnswer, AttackEffectAnswer, ReactionAnswer, RecoveryAnswer } from "../../features/fights/fight.tsx";
import { OfferAnswer } from "../../features/tasks/OfferAnswer.tsx";
import { AllyAnswer, EffectAnswer, RerollAnswer } from "../../features/tasks/roll.tsx";
import { lazy } from "../../ui/lazy.tsx";
import type { AnswerProps } from "./answer.tsx";

const ProjectControls = lazy(async () => (await import("../../features/workshop/ProjectControls.tsx")).ProjectControls);
const BenefitAnswer = lazy(async () => (await import("../../features/characters/BenefitAnswer.tsx")).BenefitAnswer);
const GiftAnswer = lazy(async () => (await import("../../features/intrusions/intrusion.tsx")).GiftAnswer);
const IntrusionAnswer = lazy(async () => (await import("../../features/intrusions/intrusion.tsx")).IntrusionAnswer);
const HeldAnswer = lazy(async () => (await import("../../features/teamwork/teamwork.tsx")).HeldAnswer);
const JoinAnswer = lazy(async () => (await import("../../features/teamwork/teamwork.tsx")).JoinAnswer);
const ReturnedAnswer = lazy(async () => (await import("../../features/characters/ReturnedAnswer.tsx")).ReturnedAnswer);
const GmAnswer = lazy(async () => (await import("../../features/intrusions/GmAnswer.tsx")).GmAnswer);
const GmFightAnswer = lazy(async () => (await import("../../features/fights/GmFightAnswer.tsx")).GmFightAnswer);

/** The buttons that answer a decision. */
export function AnswerButtons(props: AnswerProps): ReactNode {
  return <Suspense>{buttonsOf(props)}</Suspense>;
}

function buttonsOf(props: AnswerProps): ReactNode {
  const { kind } = props.decision;
  switch (kind) {
    case "offer":
      return <OfferAnswer {...props} />;
    case "reroll":
      return <RerollAnswer {...props} />;
    case "ally-reroll":
      return <AllyAnswer {...props} />;
    case "effect":
      return <EffectAnswer {...props} />;
    case "attack-effect":
      return <AttackEffectAnswer {...props} />;
    case "intrusion":
      return <IntrusionAnswer {...props} />;
    case "gift":
      return <GiftAnswer {...props} />;
    case "sheet-returned":
      return <ReturnedAnswer {...props} />;
    case "initiative":
    case "defence":
    case "intercept":
      return <ReactionAnswer {...props} kind={kind} />;
    case "action":
      return <ActionAnswer {...props} />;
    case "recovery":
      return <RecoveryAnswer {...props} />;
    case "held":
      return <HeldAnswer {...props} />;
    case "join":
      return <JoinAnswer {...props} />;
    case "benefit":
      return <BenefitAnswer {...props} />;
    case "proposal":
    case "free-intrusion":
    case "sheet-review":
      return <GmAnswer {...props} />;
    case "project-review":
    case "project": {
      const { entry } = props.decision;
      return entry.kind === "project" && <ProjectControls decision={props.decision} project={entry} />;
    }
    case "npc-turn":
    case "lethal":
    case "wait":
      return <GmFightAnswer decision={props.decision} />;
  }
}
