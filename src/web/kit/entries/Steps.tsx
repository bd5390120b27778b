import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { RuleChip } from "../rules/RuleChip.tsx";
import type { Step } from "./step.ts";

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
