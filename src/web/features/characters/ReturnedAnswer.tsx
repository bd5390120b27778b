import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import type { AnswerProps } from "../../kit/decisions/answer.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";

export function ReturnedAnswer({ view, decision, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  if (decision.entry.kind !== "review") return null;
  return (
    <div className="columns">
      <LinkButton look="primary" href={paths.editCharacter(view.id, decision.entry.character.id)}>
        {t("decisions.ask.sheet-returned.action")}
      </LinkButton>
      <Button busy={command.busy} onClick={() => command.send("resubmit-character", { decisionId: decision.id })}>
        {t("decisions.resubmit")}
      </Button>
    </div>
  );
}
