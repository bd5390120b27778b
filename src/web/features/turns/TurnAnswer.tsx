import { PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CommandInput } from "../../../contract/game/commands.ts";
import type { DecisionView } from "../../../contract/game/views.ts";
import { paths } from "../../client/paths.ts";
import type { AnswerProps, Asked } from "../../kit/decisions/answer.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";

type LettingGo = "pass-reply" | "dismiss-queued";

/** The command that answers without a post. */
export function letGo({ id, kind }: DecisionView): { name: LettingGo; body: CommandInput<LettingGo> } {
  return kind === "reply"
    ? { name: "pass-reply", body: { decisionId: id } }
    : { name: "dismiss-queued", body: { decisionIds: [id] } };
}

export function TurnAnswer({ view, decision, command }: AnswerProps): ReactNode {
  const { name, body } = letGo(decision);
  return <TurnButtons view={view} decision={decision} busy={command.busy} onLetGo={() => command.send(name, body)} />;
}

interface TurnButtonsProps extends Asked {
  readonly busy: boolean;
  readonly onLetGo: () => void;
}

/** A reply, and what is on the GM's queue, are answered by writing or by letting them go. */
export function TurnButtons({ view, decision: { kind, mine, entry }, busy, onLetGo }: TurnButtonsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="columns">
      {mine && (
        <LinkButton look="primary" icon={PenLine} href={paths.writeAt(view.id, entry.sceneId, entry.id)}>
          {t(`decisions.ask.${kind}.action`)}
        </LinkButton>
      )}
      <Button busy={busy} onClick={onLetGo}>
        {t(kind === "reply" ? "decisions.pass" : "decisions.dismiss")}
      </Button>
    </div>
  );
}
