import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { DecisionView, GameView } from "../../../contract/game/views.ts";
import { figured } from "../../../referee/effects/figures.ts";
import { paths } from "../../client/paths.ts";
import type { CharacterWithSheet } from "../../client/people.ts";
import { useWholeTable } from "../../client/table.tsx";
import { useAnswering } from "../../kit/decisions/answer.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { TimeLeft } from "../../kit/decisions/TimeLeft.tsx";
import { Pools } from "../../kit/game/Pools.tsx";
import { useOpenDrawer } from "../../ui/Drawer.tsx";
import styles from "./Footer.module.css";

// What may lead the foot's one line, the most pressing first.

/** The next thing owed. A tap opens its form, or else lays out its answers. */
export function NextOwed({ decision, onAsk }: { decision: DecisionView; onAsk: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const open = useOpenDrawer();
  const { title } = useDecisionText()(view, decision);
  const shortcut = useAnswering().answers[decision.kind].shortcut?.({ view, decision }, t);
  const Icon = shortcut?.icon ?? Hourglass;
  return (
    <button type="button" className={styles.owed} onClick={shortcut ? () => open(shortcut.opens) : onAsk}>
      <Icon size={18} aria-hidden />
      <span>
        <b aria-live="polite">{shortcut?.title ?? title}</b>
        <TimeLeft deadline={decision.deadline} pausedAt={view.header.pausedAt} plain />
      </span>
    </button>
  );
}

/** A decision of mine that is off screen: any of this scene's, or one elsewhere that holds the table up. */
export function unseenDecision(view: GameView, sceneId: string, seenIds: readonly string[]): DecisionView | undefined {
  // What hangs on this scene's round or turn has a button of its own, and a held action asks nothing until its trigger comes.
  const unseen = view.decisions.filter(
    ({ kind, mine, entry }) =>
      mine &&
      kind !== "wait" &&
      !seenIds.includes(entry.id) &&
      !((entry.kind === "round" || kind === "move-on") && entry.sceneId === sceneId),
  );
  const here = unseen.filter(({ entry }) => entry.sceneId === sceneId);
  return (
    here.find(({ blocking }) => blocking) ??
    unseen.find(({ blocking, entry }) => blocking && view.scenes.some(({ id }) => id === entry.sceneId)) ??
    here[0]
  );
}

export function OwedLink({ decision }: { decision: DecisionView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { title } = useDecisionText()(view, decision);
  return (
    <Link href={paths.entry(view.id, decision.entry.sceneId, decision.entry.id)} className={styles.owed}>
      <Hourglass size={18} aria-hidden />
      <span>
        <b>{t("scene.owed")}</b> <span>{title}</span>
      </span>
    </Link>
  );
}

export function Gauges({ character }: { character: CharacterWithSheet }): ReactNode {
  return (
    <div className={styles.gauges}>
      <Pools sheet={figured(character)} />
    </div>
  );
}
