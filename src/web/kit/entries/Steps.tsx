import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { RuleId } from "../../../rules/index.ts";
import { RuleChip } from "../rules/RuleChip.tsx";

export function Steps({ steps }: { steps: readonly Step[] }): ReactNode {
  const { t } = useTranslation();
  return steps.map(({ rule, struck, text, tone }, index) => (
    <RuleChip key={index} rule={rule} tone={tone} icon={tone === "secret" ? EyeOff : undefined}>
      <span>
        {struck && <s>{struck}</s>}
        {struck ? ` · ${text}` : text}
        {tone === "secret" && <span className="visually-hidden"> {t("cards.gmOnly")}</span>}
      </span>
    </RuleChip>
  ));
}

/** One chip of a card's working. */
export interface Step {
  readonly rule: RuleId;
  /** What did not count, shown struck through ahead of `text`, which then says why. */
  readonly struck?: string;
  readonly text: string;
  readonly tone?: "accent" | "waiting" | "secret";
}

export function when(condition: boolean, step: Step): Step[] {
  return condition ? [step] : [];
}
