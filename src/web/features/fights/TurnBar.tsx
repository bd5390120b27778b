import { CircleCheck, Users } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { DecisionView, SceneView } from "../../../contract/game/views.ts";
import { owedIn } from "../../../referee/options/decisions.ts";
import { paths } from "../../client/paths.ts";
import { useCommand, useWholeTable } from "../../client/table.tsx";
import { AnswerButtons } from "../../kit/decisions/answer.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { TimeLeft } from "../../kit/decisions/TimeLeft.tsx";
import { holdText } from "../../kit/rolls/hold-text.ts";
import { Problems } from "../../ui/ProblemText.tsx";
import { ProtectButton } from "../teamwork/ProtectButton.tsx";
import styles from "./TurnBar.module.css";

/** Leads a player through all that they owe in a scene, one thing at a time, and then invites them to write. */
export function TurnBar({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const owed = owedIn(view, scene.id);
  const [next] = owed;
  const [led, setLed] = useState(false);
  if (next && !led) setLed(true);
  const away = view.members.some(({ id, absent }) => id === view.me.id && absent);
  const left = owed.filter(({ kind }) => kind !== "held").length;
  return (
    <>
      {next && (
        <section aria-label={t("scene.turn.title")} className={styles.bar}>
          <Step key={next.id} decision={next} left={left} />
        </section>
      )}
      {led && !next && !away && (
        <p role="status" className={styles.done}>
          <CircleCheck size={18} aria-hidden />
          {t("scene.turn.done")}
        </p>
      )}
    </>
  );
}

function Step({ decision, left }: { decision: DecisionView; left: number }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const command = useCommand();
  const { title, detail } = useDecisionText()(view, decision);
  const { kind, entry, deadline } = decision;
  const here = view.decisions.filter((other) => other.entry.sceneId === entry.sceneId && !other.mine);
  // Stepping in for an ally comes before one's own defence and action, but is never owed: it needs no tap to go by.
  const mayProtect = kind === "defence" || kind === "action";
  return (
    <>
      <div className={styles.head} aria-live="polite">
        <Link href={paths.entry(view.id, entry.sceneId, entry.id)}>{title}</Link>
        <TimeLeft deadline={deadline} pausedAt={view.header.pausedAt} />
      </div>
      <p className={styles.detail}>
        <span className={kind === "intrusion" ? styles.teaser : undefined}>
          {kind === "held" ? t("scene.turn.holding") : detail}
        </span>
        {left > 1 && <b>{t("scene.turn.left", { count: left - 1 })}</b>}
      </p>
      {kind === "action" &&
        here.map(
          (other) =>
            other.entry.kind === "held" && (
              <p key={other.id} className={styles.hold}>
                <Users size={16} aria-hidden />
                {holdText(view, other.entry, t)}
              </p>
            ),
        )}
      <div className={styles.protect}>{mayProtect && <ProtectButton sceneId={entry.sceneId} />}</div>
      <AnswerButtons view={view} decision={decision} command={command} />
      <Problems problems={command.problems} />
    </>
  );
}
