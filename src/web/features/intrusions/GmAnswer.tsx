import { HeartCrack, ScrollText, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { EXTRA_DAMAGE } from "../../../rules/index.ts";
import { paths } from "../../client/paths.ts";
import type { AnswerProps } from "../../kit/decisions/answer.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { useOpenDrawer } from "../../ui/drawers.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { ProposalAnswer } from "../tasks/rating/ProposalAnswer.tsx";

const TextAnswerDrawer = lazy(async () => (await import("../../kit/decisions/TextAnswerDrawer.tsx")).TextAnswerDrawer);
const FreeIntrusionDrawer = lazy(async () => (await import("./IntrusionDrawers.tsx")).FreeIntrusionDrawer);

/** The GM's own decisions, by the card that they hang on. They load apart, as no player needs them. */
export function GmAnswer(props: AnswerProps): ReactNode {
  const { entry } = props.decision;
  if (entry.kind === "proposal") return <ProposalAnswer {...props} proposal={entry} />;
  if (entry.kind === "review") return <ReviewAnswer {...props} characterId={entry.character.id} />;
  return <FreeIntrusionAnswer {...props} />;
}

function ReviewAnswer({ view, decision, command, characterId }: AnswerProps & { characterId: string }): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const [path] = useLocation();
  const sheet = paths.character(view.id, characterId);
  const decisionId = decision.id;
  const sendBack = (onClose: () => void): ReactNode => (
    <TextAnswerDrawer
      decision={decision}
      name="note"
      label={t("gm.review.note")}
      action={t("gm.review.returnSheet")}
      onSend={(send, note) => send("review-character", { decisionId, verdict: "returned", note })}
      onClose={onClose}
    />
  );
  return (
    <>
      {path !== sheet && (
        <LinkButton icon={ScrollText} href={sheet}>
          {t("gm.review.read")}
        </LinkButton>
      )}
      <div className="columns">
        <Button
          look="primary"
          busy={command.busy}
          onClick={() => command.send("review-character", { decisionId, verdict: "approved" })}
        >
          {t("gm.review.approve")}
        </Button>
        <Button onClick={() => open(sendBack)}>{t("gm.review.return")}</Button>
      </div>
    </>
  );
}

/** roll.one, defence.one */
function FreeIntrusionAnswer({ decision, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const { id: decisionId, entry } = decision;
  const wounded =
    entry.kind === "task" && entry.purpose.kind === "defence" && entry.purpose.wound && entry.outcome === "failure";
  return (
    <>
      {wounded && (
        <Button
          icon={HeartCrack}
          busy={command.busy}
          onClick={() => command.send("use-free-intrusion", { decisionId, intrusion: "more-damage" })}
        >
          {t("gm.intrusion.moreDamage", { damage: EXTRA_DAMAGE.naturalOne })}
        </Button>
      )}
      <div className="columns">
        <Button
          look="primary"
          icon={Zap}
          onClick={() => open((onClose) => <FreeIntrusionDrawer decision={decision} onClose={onClose} />)}
        >
          {t("gm.intrusion.use")}
        </Button>
        <Button busy={command.busy} onClick={() => command.send("use-free-intrusion", { decisionId, intrusion: null })}>
          {t("gm.intrusion.letGo")}
        </Button>
      </div>
    </>
  );
}
