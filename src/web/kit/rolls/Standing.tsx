import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { circumstanceModifiers } from "../../../referee/effects/influences.ts";
import { useModifierText } from "../entries/modifier.ts";
import { Steps } from "../entries/Steps.tsx";
import { useWording } from "../entries/wording.ts";
import { weightSteps } from "../entries/world.ts";
import { RuleChip } from "../rules/RuleChip.tsx";
import type { Forecast } from "./forecast.ts";

const CAPS = ["task.skill", "task.asset", "roll.bonus-asset"] as const;
const CAP_TEXT = { "task.skill": "skills", "task.asset": "assets", "roll.bonus-asset": "bonuses" } as const;

/** What counts without the player's choosing it, and the caps that were reached. */
export function Standing({ frame, plan }: Forecast): ReactNode {
  const { t } = useTranslation();
  const modifierText = useModifierText();
  const wording = useWording();
  const given = [
    ...circumstanceModifiers(frame.terms.circumstances, false),
    ...(frame.surprised ? plan.claims : []),
    ...plan.standing,
  ].filter(({ amount }) => amount !== 0);
  const caps = CAPS.filter((cap) => plan.assessment.modifiers.some(({ limitedBy }) => limitedBy === cap));
  const weight = frame.attack ? weightSteps(frame.attack, wording) : [];
  if (given.length + weight.length + caps.length === 0) return null;
  return (
    <div className="row">
      {given.length + weight.length > 0 && <span className="soft">{t("commitment.standing")}</span>}
      {given.map((modifier, index) => (
        <RuleChip key={index} rule={modifier.suppressedBy ?? modifier.rule}>
          {modifier.suppressedBy ? (
            <span>
              <s>{modifierText(modifier)}</s> · {t("commitment.suppressed")}
            </span>
          ) : (
            modifierText(modifier)
          )}
        </RuleChip>
      ))}
      <Steps steps={weight} />
      {caps.map((cap) => (
        <RuleChip key={cap} rule={cap} tone="waiting">
          {t(`commitment.cap.${CAP_TEXT[cap]}`)}
        </RuleChip>
      ))}
    </div>
  );
}
