import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation } from "wouter";
import type { CommandInput } from "../../../contract/game/commands.ts";
import type { Game } from "../../../contract/site/api.ts";
import { isQueued } from "../../../referee/options/turns.ts";
import { INTRUSION_XP, REFUSAL_XP } from "../../../rules/index.ts";
import type { Owed } from "../../client/overview.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { visitFor, wayTo } from "../../client/ways.ts";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { TimeLeft } from "../../kit/decisions/TimeLeft.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import { Problems } from "../../ui/ProblemText.tsx";
import { letGo, TurnButtons } from "../turns/TurnAnswer.tsx";
import styles from "./Home.module.css";

interface OwedCardProps {
  readonly owed: Owed;
  readonly onChange: () => void;
}

export function OwedCard({ owed, unread, onChange }: OwedCardProps & Pick<Game, "unread">): ReactNode {
  const format = useFormat();
  const { view, decision } = owed;
  const { title, detail, action } = useDecisionText()(view, decision);
  const steps = useStepsText(owed);
  const names = view.characters
    .filter(({ id, memberId }) => memberId === view.me.id && decision.characterIds.includes(id))
    .map(({ name }) => name);
  return (
    <article className={`card stack ${styles.owed}`} aria-label={title}>
      <header className="row">
        <p className="soft">{[view.header.settings.name, format.list(names)].filter(Boolean).join(" · ")}</p>
        <TimeLeft deadline={decision.deadline} pausedAt={view.header.pausedAt} />
      </header>
      <h3>{title}</h3>
      {decision.kind === "intrusion" && decision.entry.kind === "intrusion" ? (
        <>
          <p className={styles.teaser}>{detail}</p>
          {steps && <p className="soft">{steps}</p>}
          <IntrusionAnswers owed={owed} free={decision.entry.free} onChange={onChange} />
        </>
      ) : (
        <>
          {(steps || detail) && <p className={decision.kind === "reply" ? styles.teaser : "soft"}>{steps || detail}</p>}
          {decision.kind === "reply" || isQueued(decision.kind) ? (
            <TurnAnswers owed={owed} onChange={onChange} />
          ) : (
            <LinkButton look={decision.blocking ? "primary" : "secondary"} href={visitFor(owed, unread)}>
              {action}
            </LinkButton>
          )}
        </>
      )}
    </article>
  );
}

const STEPS = [
  "intrusion",
  "intercept",
  "initiative",
  "defence",
  "recovery",
  "join",
  "offer",
  "action",
  "companion-defence",
  "companion-action",
] as const;

/** "Defiéndete y elige tu acción del asalto 2."; empty if the card's title already says all that is owed. */
function useStepsText({ view, decision, rest }: Owed): string {
  const { t } = useTranslation();
  const format = useFormat();
  if (rest.length === 0) return "";
  const round = view.fights.find(({ id }) => id === decision.entry.sceneId)?.round ?? 0;
  const steps = [decision, ...rest].map(({ kind }) =>
    t(`home.steps.${STEPS.find((step) => step === kind) ?? "roll"}`, { count: round }),
  );
  return `${capital(format.list([...new Set(steps)]))}.`;
}

function TurnAnswers({ owed: { view, decision }, onChange }: OwedCardProps): ReactNode {
  const { submit, busy, problems } = useSubmit();
  const { name, body } = letGo(decision);
  const send = async (): Promise<void> => {
    if (await submit("POST", `/games/${view.id}/commands/${name}`, body)) onChange();
  };
  return (
    <>
      <Problems problems={problems} />
      <TurnButtons view={view} decision={decision} busy={busy} onLetGo={send} />
    </>
  );
}

/** Accepting leads to the card, where the intrusion's full text now is; so does refusing, if more is owed there. */
function IntrusionAnswers({ owed, free, onChange }: OwedCardProps & { free: boolean }): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { submit, busy, problems } = useSubmit();

  async function answer(accept: boolean): Promise<void> {
    const body: CommandInput<"answer-intrusion"> = { decisionId: owed.decision.id, accept };
    if (!(await submit("POST", `/games/${owed.view.id}/commands/answer-intrusion`, body))) return;
    if (accept || owed.rest.length > 0) navigate(wayTo(owed));
    else onChange();
  }

  return (
    <>
      <Problems problems={problems} />
      <div className="columns">
        <Button look="primary" busy={busy} onClick={() => answer(true)}>
          {t(free ? "decisions.acceptFree" : "decisions.accept", { xp: INTRUSION_XP.kept + INTRUSION_XP.gift })}
        </Button>
        <Button busy={busy} onClick={() => answer(false)}>
          {t("decisions.refuse", { xp: REFUSAL_XP })}
        </Button>
      </div>
    </>
  );
}
