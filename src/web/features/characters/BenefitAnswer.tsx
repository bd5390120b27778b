import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AnswerProps } from "../../kit/decisions/answer.tsx";
import { Button } from "../../ui/Button.tsx";

/** character.advance */
export function BenefitAnswer({ decision: { id: decisionId, entry }, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  if (entry.kind !== "benefit") return null;
  const answer = (accept: boolean): unknown => command.send("answer-benefit", { decisionId, accept });
  return (
    <div className="columns">
      <Button look="primary" busy={command.busy} onClick={() => answer(true)}>
        {t("growth.buy", { xp: entry.benefit.xp })}
      </Button>
      <Button busy={command.busy} onClick={() => answer(false)}>
        {t("growth.benefit.decline")}
      </Button>
    </div>
  );
}
