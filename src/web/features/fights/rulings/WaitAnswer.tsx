import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { DecisionView } from "../../../../contract/game/views.ts";
import { fightAt, standingIn } from "../../../../referee/fights/combatants.ts";
import { useCommand, useWholeTable } from "../../../client/table.tsx";
import type { AnswerDrawerProps } from "../../../kit/decisions/answer.tsx";
import { useSettled } from "../../../kit/forms/CommandDrawer.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Drawer } from "../../../ui/Drawer.tsx";
import { byName, SelectField } from "../../../ui/Field.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";

/** fight.wait */
export function WaitAnswer({ decision: { id: decisionId, entry } }: { decision: DecisionView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const { send, busy, problems } = useCommand();
  const [npcId, setNpcId] = useState<string | null>(null);
  const fight = fightAt(view, entry.sceneId);
  if (!fight || entry.kind !== "manoeuvre" || entry.manoeuvre.kind !== "wait") return null;
  const { attack, npc } = entry.manoeuvre;
  const others = standingIn(view, fight).filter(({ id }) => id !== npc?.id);
  return (
    <>
      {attack === null ? (
        <p className="soft">{t("gmFight.wait.chooses")}</p>
      ) : (
        <SelectField
          name="npcId"
          label={t("gmFight.wait.target")}
          hint={t("gmFight.wait.reach")}
          none={npc?.name ?? t("forms.choose")}
          options={byName(others)}
          value={npcId}
          onChange={setNpcId}
        />
      )}
      <div className="columns">
        <Button
          look="primary"
          busy={busy}
          disabled={attack !== null && !npc && !npcId}
          onClick={() => send("fire-wait", { decisionId, fire: true, npcId })}
        >
          {t("gmFight.wait.fire")}
        </Button>
        <Button busy={busy} onClick={() => send("fire-wait", { decisionId, fire: false })}>
          {t("gmFight.wait.lapse")}
        </Button>
      </div>
      <Problems problems={problems} />
    </>
  );
}

export function WaitDrawer({
  decision,
  onClose,
  name,
  trigger,
}: AnswerDrawerProps & { name: string; trigger: string }): ReactNode {
  const { t } = useTranslation();
  const settled = useSettled(decision);
  useEffect(() => {
    if (settled) onClose();
  }, [settled, onClose]);
  return (
    <Drawer title={t("gmFight.wait.title", { name })} subtitle={t("gmFight.wait.detail")} onClose={onClose}>
      <p className="story">{trigger}</p>
      <WaitAnswer decision={decision} />
    </Drawer>
  );
}
