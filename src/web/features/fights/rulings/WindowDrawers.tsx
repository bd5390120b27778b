import { Flag, TimerReset } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { combatantIn, fightAt, npcsIn } from "../../../../referee/fights/combatants.ts";
import { isNameless } from "../../../../referee/fights/groups.ts";
import { dueIn } from "../../../../referee/options/decisions.ts";
import { useTable, useWholeTable } from "../../../client/table.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Choice, Group } from "../../../ui/Choice.tsx";
import { NumberField } from "../../../ui/Field.tsx";
import { useFormat } from "../../../ui/format.ts";
import { Defaults } from "../../absence/Defaults.tsx";

interface WindowForm {
  readonly sceneId: string;
  readonly onClose: () => void;
}

const EXTENSIONS = [6, 12, 24, 48];
const HOUR = 3_600_000;

/** It closes the window that it was opened for, and no later one. */
export function CloseWindowDrawer({ sceneId, onClose }: WindowForm): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const fight = fightAt(view, sceneId);
  const [round] = useState(fight?.round ?? 0);
  return (
    <CommandDrawer
      title={t("desk.fight.close")}
      subtitle={t("gmFight.close.detail")}
      action={t("gmFight.close.action")}
      settled={fight?.round !== round || fight.deadline === null}
      onSend={(send) => send("close-window", { sceneId, round })}
      onClose={onClose}
    >
      <Defaults decisions={fight ? dueIn(view, fight) : []} />
    </CommandDrawer>
  );
}

export function ExtendDrawer({ sceneId, onClose }: WindowForm): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header", "fights");
  const { when } = useFormat();
  const [hours, setHours] = useState(view.header.settings.windowHours);
  const deadline = view.header.pausedAt === null ? fightAt(view, sceneId)?.deadline : null;
  const until = new Date((deadline ?? Number.NaN) + hours * HOUR).getTime();
  return (
    <CommandDrawer
      title={t("gmFight.extend.title")}
      subtitle={t("gmFight.extend.detail")}
      action={t("gmFight.extend.action")}
      icon={TimerReset}
      onSend={(send) => send("extend-window", { sceneId, hours })}
      onClose={onClose}
    >
      <Choice
        name="preset"
        label={t("world.clock.howLong")}
        size="narrow"
        options={EXTENSIONS.map((value) => ({ value, label: t("gmFight.extend.preset", { hours: value }) }))}
        value={hours}
        onChange={setHours}
      />
      <NumberField
        name="hours"
        label={t("world.clock.parts.hours")}
        hint={Number.isNaN(until) ? undefined : t("gmFight.extend.until", { when: when(until) })}
        value={hours}
        onChange={setHours}
      />
    </CommandDrawer>
  );
}

export function EndFightDrawer({ sceneId, onClose }: WindowForm): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("npcs", "fights");
  const fight = fightAt(view, sceneId);
  const nameless = npcsIn(view, fight).filter(
    ({ npc }) => isNameless(npc) && combatantIn(fight, npc.id)?.controllerId === null,
  );
  const [keep, setKeep] = useState(
    nameless.flatMap(({ npc, side }) => (side === "party" && !npc.fallen ? [npc.id] : [])),
  );
  const toggle = (id: string): void => setKeep(keep.includes(id) ? keep.filter((each) => each !== id) : [...keep, id]);
  return (
    <CommandDrawer
      title={t("desk.fight.end")}
      action={t("gmFight.end.action")}
      icon={Flag}
      onSend={(send) => send("end-fight", { sceneId, keep })}
      onClose={onClose}
    >
      <p>{t("gmFight.end.text")}</p>
      {nameless.length > 0 && (
        <Group name="keep" label={t("gmFight.end.keep")} hint={t("gmFight.end.keepHint")}>
          <div className="row">
            {nameless.map(({ npc: { id, name, fallen } }) => (
              <Pill key={id} pressed={keep.includes(id)} onClick={() => toggle(id)}>
                {fallen ? <s>{name}</s> : name}
              </Pill>
            ))}
          </div>
        </Group>
      )}
    </CommandDrawer>
  );
}
