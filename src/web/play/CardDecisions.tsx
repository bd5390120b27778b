import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../contract/views.ts";
import { nameOf } from "../game/people.ts";
import { useTable } from "../game/table.tsx";
import { Button } from "../ui/Button.tsx";
import { useFormat } from "../ui/format.ts";
import styles from "./Decision.module.css";
import { DecisionControls } from "./DecisionControls.tsx";
import { useOpenAct } from "./use-open-act.tsx";

/** All that a card in the timeline waits for. A round waits for every fighter, and says so in one line. */
export function CardDecisions({ entryId }: { entryId: string }): ReactNode {
  const decisions = useTable().view.decisions.filter(({ entry }) => entry.id === entryId);
  const turns = decisions.filter(({ kind }) => kind === "initiative" || kind === "action");
  return (
    <>
      <WaitingForTurns decisions={turns} />
      {decisions
        .filter((decision) => !turns.includes(decision))
        .map((decision) => (
          <DecisionControls key={decision.id} decision={decision} />
        ))}
    </>
  );
}

/** Of one fight. Players answer these from the scene's foot. */
export function WaitingForTurns({ decisions }: { decisions: readonly DecisionView[] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const openAct = useOpenAct();
  const { view, gm } = useTable();
  const [first] = decisions;
  if (!first) return null;
  const scene = view.scenes.find(({ id }) => id === first.entry.sceneId);
  const ids = [...new Set(decisions.flatMap(({ characterIds }) => characterIds))];
  const people = ids.map((id) => nameOf(view, id));
  const names = format.list(people);
  return (
    <div className={styles.turns}>
      <p>
        <Hourglass size={16} aria-hidden />
        {first.deadline === null || view.header.pausedAt !== null
          ? t("decisions.waitingPaused", { names })
          : t("decisions.waitingUntil", { names, when: format.when(first.deadline) })}
      </p>
      {gm && scene && (
        <Button look="quiet" onClick={() => openAct({ scene })}>
          {t("decisions.actFor", { name: format.list(people, "disjunction") })}
        </Button>
      )}
    </div>
  );
}
