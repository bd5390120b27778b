import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AnswerDrawerProps } from "../../kit/decisions/answer.tsx";
import { TextAnswerDrawer } from "../../kit/decisions/TextAnswerDrawer.tsx";

/** roll.effect */
export function EffectDrawer(props: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  return (
    <TextAnswerDrawer
      {...props}
      name="text"
      label={t("decisions.effect")}
      action={t("common.save")}
      onSend={(send, text) => send("describe-effect", { decisionId: props.decision.id, text })}
    />
  );
}
