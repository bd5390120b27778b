import { Hourglass } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { nameOf, playable } from "../../client/people.ts";
import { useCommand, useWholeTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Chip } from "../../ui/Chip.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { Problems } from "../../ui/ProblemText.tsx";
import { AnswerButtons, type AnswerProps, useAnswering } from "./answer.tsx";
import styles from "./Decision.module.css";
import { TimeLeft } from "./TimeLeft.tsx";

/** For its owner, the buttons that answer a decision; for the rest, whom it waits for. */
export function DecisionControls({ decision, onCard = false }: Pick<AnswerProps, "decision" | "onCard">): ReactNode {
  const { view } = useWholeTable();
  const command = useCommand();
  const { shared } = useAnswering().answers[decision.kind];
  const props = { decision, command, view, onCard };
  return (
    <div className={styles.controls}>
      {decision.mine || shared ? <AnswerButtons {...props} /> : <Waiting {...props} />}
      <Problems problems={command.problems} />
    </div>
  );
}

/** Somebody else's decision. The GM can answer it for them or apply its default now, and a proposal can be taken back. */
function Waiting(props: AnswerProps): ReactNode {
  const { t } = useTranslation();
  const { SettleDrawer } = useAnswering();
  const format = useFormat();
  const [behalf, setBehalf] = useState(false);
  const { view, decision, command } = props;
  const { id: decisionId, kind, characterIds, blocking, deadline, entry } = decision;
  const people = characterIds.map((id) => nameOf(view, id));
  const names = format.list(people);
  const whom = characterIds.length === 0 ? "gm" : "players";
  const proposed = entry.kind === "proposal" && playable(view).some(({ id }) => id === entry.characterId);
  const gm = view.me.role === "gm";
  return (
    <>
      {/* A held roll waits for the others, and not for its owner. */}
      {kind !== "held" && (
        <div className="row">
          <Chip tone={blocking ? "waiting" : "plain"} icon={Hourglass}>
            {t(`decisions.${blocking ? "waiting" : "pending"}.${whom}`, { names })}
          </Chip>
          <TimeLeft deadline={deadline} pausedAt={view.header.pausedAt} />
          {proposed && (
            <Button look="quiet" busy={command.busy} onClick={() => command.send("drop-proposal", { decisionId })}>
              {t("decisions.withdraw")}
            </Button>
          )}
        </div>
      )}
      {gm && (
        <div className={styles.rulings}>
          <Button look="quiet" aria-expanded={behalf} onClick={() => setBehalf(!behalf)}>
            {t("decisions.actFor", { name: format.list(people, "disjunction") })}
          </Button>
          {deadline !== null && (
            <DrawerButton look="quiet" opens={(onClose) => <SettleDrawer decision={decision} onClose={onClose} />}>
              {t("decisions.settle")}
            </DrawerButton>
          )}
        </div>
      )}
      {behalf && (
        <>
          <p className="soft">{t("decisions.behalf", { name: names })}</p>
          <AnswerButtons {...props} />
        </>
      )}
    </>
  );
}
