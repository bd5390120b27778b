import { PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../client/paths.ts";
import type { AnswerProps } from "../../kit/decisions/answer.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";

/** A reply, and what is on the GM's queue, are answered by writing or by letting them go. */
export function TurnAnswer({ view, decision, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { id, kind, entry } = decision;
  const letGo = (): unknown =>
    kind === "reply"
      ? command.send("pass-reply", { decisionId: id })
      : command.send("dismiss-queued", { decisionIds: [id] });
  return (
    <div className="columns">
      <LinkButton look="primary" icon={PenLine} href={paths.writeAt(view.id, entry.sceneId, entry.id)}>
        {t(`decisions.ask.${kind}.action`)}
      </LinkButton>
      <Button busy={command.busy} onClick={letGo}>
        {t(kind === "reply" ? "decisions.pass" : "decisions.dismiss")}
      </Button>
    </div>
  );
}
