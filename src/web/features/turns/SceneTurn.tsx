import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useWholeTable } from "../../client/table.tsx";
import styles from "../../kit/decisions/Decision.module.css";
import { DecisionCard } from "../../kit/decisions/DecisionCard.tsx";
import { useFormat } from "../../ui/format.ts";

/** At a scene's end: whose replies it waits for, or for the GM that it is hers to move on. */
export function SceneTurn({ sceneId }: { sceneId: string }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const { view } = useWholeTable();
  const here = view.decisions.filter(({ entry }) => entry.sceneId === sceneId);
  const turn = here.find(({ kind }) => kind === "move-on");
  if (turn) return <DecisionCard decision={turn} />;

  const replies = here.filter(({ kind }) => kind === "reply");
  if (replies.length === 0) return null;
  const awaited = view.characters.filter(({ id }) => replies.some(({ characterIds }) => characterIds.includes(id)));
  const names = format.list(awaited.map(({ name }) => name));
  const last = Math.max(...replies.map(({ deadline }) => deadline ?? 0));
  return (
    <div className={styles.turns}>
      <p>
        <Hourglass size={16} aria-hidden />
        {view.header.pausedAt === null
          ? t("decisions.waitingUntil", { names, when: format.when(last) })
          : t("decisions.waitingPaused", { names })}
      </p>
    </div>
  );
}
