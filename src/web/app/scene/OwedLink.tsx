import { ChevronRight, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import styles from "./Footer.module.css";

/** Leads to a decision of mine that is off screen: any of this scene's, or one elsewhere that holds the table up. */
export function OwedLink({ sceneId, seenIds }: { sceneId: string; seenIds: readonly string[] }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const decisionText = useDecisionText();
  // What hangs on this scene's round has a bar of its own, and a held action asks nothing until its trigger comes.
  const unseen = view.decisions.filter(
    ({ kind, mine, entry }) =>
      mine && kind !== "wait" && !seenIds.includes(entry.id) && !(entry.kind === "round" && entry.sceneId === sceneId),
  );
  const here = unseen.filter(({ entry }) => entry.sceneId === sceneId);
  const decision =
    here.find(({ blocking }) => blocking) ??
    unseen.find(({ blocking, entry }) => blocking && view.scenes.some(({ id }) => id === entry.sceneId)) ??
    here[0];
  if (!decision) return null;
  return (
    <Link href={paths.entry(view.id, decision.entry.sceneId, decision.entry.id)} className={styles.owed}>
      <Hourglass size={16} aria-hidden />
      <span>
        <b>{t("scene.owed")}</b> {decisionText(view, decision).title}
      </span>
      <ChevronRight size={18} aria-hidden />
    </Link>
  );
}
