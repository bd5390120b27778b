import { type ReactNode, useId } from "react";
import { Link } from "wouter";
import type { DecisionView } from "../../../contract/game/views.ts";
import { paths } from "../../client/paths.ts";
import { useWholeTable } from "../../client/table.tsx";
import styles from "./Decision.module.css";
import { DecisionControls } from "./DecisionControls.tsx";
import { useDecisionText } from "./decision-text.ts";
import { TimeLeft } from "./TimeLeft.tsx";

/** A decision away from its timeline. Its title leads to its card, unless its owner has since left that scene. */
export function DecisionCard({ decision }: { decision: DecisionView }): ReactNode {
  const { view } = useWholeTable();
  const titleId = useId();
  const { title, detail } = useDecisionText()(view, decision);
  const { entry, mine, blocking, deadline } = decision;
  const reachable = entry.sceneId === view.logId || view.scenes.some(({ id }) => id === entry.sceneId);
  return (
    <section aria-labelledby={titleId} className={mine && blocking ? styles.owed : styles.card}>
      <div className={styles.head}>
        <p id={titleId}>
          {reachable ? <Link href={paths.entry(view.id, entry.sceneId, entry.id)}>{title}</Link> : title}
        </p>
        {mine && <TimeLeft deadline={deadline} pausedAt={view.header.pausedAt} />}
      </div>
      {detail && (
        <p className={decision.kind === "intrusion" || decision.kind === "reply" ? styles.teaser : "soft"}>{detail}</p>
      )}
      <DecisionControls decision={decision} />
    </section>
  );
}
