import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Circumstance, LastingModifier } from "../../../contract/task.ts";
import type { AppliedModifier } from "../../../rules/index.ts";
import { useInfluenceText } from "../../cards/influence.ts";
import { RuleChip } from "../../rules/RuleChip.tsx";
import { Chip } from "../../ui/Chip.tsx";

interface StandingProps {
  readonly circumstances: readonly Circumstance[];
  readonly lasting: readonly LastingModifier[];
  /** The whole working, in which to find the caps that were reached. */
  readonly modifiers: readonly AppliedModifier[];
}

const CAPS = ["task.skill", "task.asset", "roll.bonus-asset"] as const;
const CAP_TEXT = { "task.skill": "skills", "task.asset": "assets", "roll.bonus-asset": "bonuses" } as const;

/** What counts without the player's choosing it. */
export function Standing({ circumstances, lasting, modifiers }: StandingProps): ReactNode {
  const { t } = useTranslation();
  const influenceText = useInfluenceText();
  const told = circumstances
    .filter(({ secret }) => !secret)
    .map(({ label, steps }) => influenceText({ kind: "step", label, amount: steps }));
  const caps = CAPS.filter((cap) => modifiers.some(({ limitedBy }) => limitedBy === cap));
  if (told.length + lasting.length + caps.length === 0) return null;
  return (
    <div className="row">
      {told.length + lasting.length > 0 && <span className="soft">{t("commitment.standing")}</span>}
      {told.map((text, index) => (
        <Chip key={index}>{text}</Chip>
      ))}
      {lasting.map(({ id, influence }) => (
        <Chip key={id} icon={Hourglass}>
          {influenceText(influence)}
        </Chip>
      ))}
      {caps.map((cap) => (
        <RuleChip key={cap} rule={cap} tone="waiting">
          {t(`commitment.cap.${CAP_TEXT[cap]}`)}
        </RuleChip>
      ))}
    </div>
  );
}
