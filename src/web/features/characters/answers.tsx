import { ScrollText } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import { paths } from "../../client/paths.ts";
import type { AnswerProps } from "../../kit/decisions/answer.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const TextAnswerDrawer = lazy(async () => (await import("../../kit/decisions/TextAnswerDrawer.tsx")).TextAnswerDrawer);

export function ReviewAnswer({ view, decision, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const [path] = useLocation();
  if (decision.entry.kind !== "review") return null;
  const sheet = paths.character(view.id, decision.entry.character.id);
  const decisionId = decision.id;
  const sendBack = (onClose: () => void): ReactNode => (
    <TextAnswerDrawer
      decision={decision}
      name="note"
      label={t("decisions.review.note")}
      action={t("decisions.review.returnSheet")}
      onSend={(send, note) => send("review-character", { decisionId, verdict: "returned", note })}
      onClose={onClose}
    />
  );
  return (
    <>
      {path !== sheet && (
        <LinkButton icon={ScrollText} href={sheet}>
          {t("decisions.review.read")}
        </LinkButton>
      )}
      <div className="columns">
        <Button
          look="primary"
          busy={command.busy}
          onClick={() => command.send("review-character", { decisionId, verdict: "approved" })}
        >
          {t("decisions.review.approve")}
        </Button>
        <DrawerButton opens={sendBack}>{t("decisions.review.return")}</DrawerButton>
      </div>
    </>
  );
}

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

/** character.advance */
export function BenefitAnswer({ decision: { id: decisionId, entry }, command }: AnswerProps): ReactNode {
  const { t } = useTranslation();
  if (entry.kind !== "benefit") return null;
  const answer = (accept: boolean): unknown => command.send("answer-benefit", { decisionId, accept });
  return (
    <div className="columns">
      <Button look="primary" busy={command.busy} onClick={() => answer(true)}>
        {t("characters.growth.buy", { xp: entry.benefit.xp })}
      </Button>
      <Button busy={command.busy} onClick={() => answer(false)}>
        {t("characters.growth.benefit.decline")}
      </Button>
    </div>
  );
}
