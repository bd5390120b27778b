import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { FightView } from "../../../contract/fights/fight.ts";
import { windowDecisions } from "../../../referee/options/decisions.ts";
import { useGame, useWholeTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { useFormat } from "../../ui/format.ts";
import { useOpenAct } from "./answer.tsx";
import styles from "./Decision.module.css";
import { DecisionControls } from "./DecisionControls.tsx";

/** All that a card in the timeline waits for. A round waits for every fighter, and says so in one line. */
export function CardDecisions({ entryId }: { entryId: string }): ReactNode {
  const decisions = useGame(({ view }) => view.decisions.filter(({ entry }) => entry.id === entryId));
  const turns = decisions.filter(
    ({ kind }) => kind === "initiative" || kind === "action" || kind === "companion-action",
  );
  const fight = useGame(({ view }) => view.fights.find(({ id }) => id === turns[0]?.entry.sceneId));
  return (
    <>
      {fight && <WaitingForWindow fight={fight} />}
      {decisions
        .filter((decision) => !turns.includes(decision))
        .map((decision) => (
          <DecisionControls key={decision.id} decision={decision} onCard />
        ))}
    </>
  );
}

/** Players answer from the scene's foot, so this has a button only for the GM. */
function WaitingForWindow({ fight }: { fight: FightView }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const openAct = useOpenAct();
  const { view, gm } = useWholeTable();
  const scene = view.scenes.find(({ id }) => id === fight.id);
  const awaited = windowDecisions(view, fight).flatMap(({ kind, characterIds }) =>
    kind === "held" ? [] : characterIds,
  );
  const people = view.characters.filter(({ id }) => awaited.includes(id)).map(({ name }) => name);
  const names = format.list(people);
  return (
    <div className={styles.turns}>
      <p>
        <Hourglass size={16} aria-hidden />
        {fight.deadline === null || view.header.pausedAt !== null
          ? t("decisions.waitingPaused", { names })
          : t("decisions.waitingUntil", { names, when: format.when(fight.deadline) })}
      </p>
      {gm && scene && (
        <Button look="quiet" onClick={() => openAct({ scene })}>
          {people.length > 2
            ? t("decisions.actForOne")
            : t("decisions.actFor", { name: format.list(people, "disjunction") })}
        </Button>
      )}
    </div>
  );
}
