import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../contract/game/views.ts";
import { batchOf } from "../../../referee/options/batches.ts";
import { useCommand, useWholeTable } from "../../client/table.tsx";
import { AnswerButtons, type AnswerDrawerProps, askedOf } from "../../kit/decisions/answer.tsx";
import { useDecisionText } from "../../kit/decisions/decision-text.ts";
import { Button } from "../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { capital } from "../../ui/format.ts";
import { Problems } from "../../ui/ProblemText.tsx";

/** roll.reroll: every die of a character's that is still to be kept or rerolled. It closes with the last. */
export function RerollsDrawer({ decision, onClose }: AnswerDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const command = useCommand();
  const textOf = useDecisionText();
  const open = batchOf(view, decision);
  const done = open.length === 0;
  useEffect(() => {
    if (done) onClose();
  }, [done, onClose]);
  const about = (each: DecisionView): string => {
    const foe = each.entry.kind === "task" && each.entry.purpose.kind === "defence" && each.entry.purpose.attacker.name;
    return [foe && capital(foe), textOf(view, each).detail].filter(Boolean).join(" · ");
  };
  return (
    <Drawer
      title={t("decisions.rerolls.title")}
      subtitle={t("decisions.rerollNote", { count: askedOf({ view, decision })[0]?.sheet.xp ?? 0 })}
      onClose={onClose}
    >
      {open.map((each) => (
        <fieldset key={each.id}>
          <legend className="soft">{about(each)}</legend>
          <AnswerButtons view={view} decision={each} command={command} onCard />
        </fieldset>
      ))}
      <Problems problems={command.problems} />
      {open.length > 1 && (
        <DrawerActions>
          <Button
            look="primary"
            busy={command.busy}
            onClick={() => command.send("keep-rolls", { decisionIds: open.map(({ id }) => id) })}
          >
            {t("decisions.rerolls.keep", { dice: open.length })}
          </Button>
        </DrawerActions>
      )}
    </Drawer>
  );
}
