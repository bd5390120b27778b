import { Handshake } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Side } from "../../../../contract/fights/fight.ts";
import type { NpcView } from "../../../../contract/game/views.ts";
import { fightAt, npcsIn, SIDES, stanceOf } from "../../../../referee/fights/combatants.ts";
import { useTable } from "../../../client/table.tsx";
import { CommandDrawer, type SceneForm } from "../../../kit/forms/CommandDrawer.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import type { FieldProps } from "../../../ui/Field.tsx";

export function SideChoice(field: Omit<FieldProps<Side>, "label"> & { label?: string }): ReactNode {
  const { t } = useTranslation();
  const options = SIDES.map((value) => ({ value, label: t(`gmFight.side.names.${value}`) }));
  return <Choice label={t("gmFight.side.label")} options={options} {...field} />;
}

/** Turns an NPC, or all of its group who still stand. */
export function SideDrawer({ scene, npc, onClose }: SceneForm & { npc: NpcView }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("npcs", "fights");
  const fight = fightAt(view, scene.id);
  const now = stanceOf(fight, npc.id)?.side;
  const [side, setSide] = useState<Side>(now === "foes" ? "party" : "foes");
  const [all, setAll] = useState(false);
  const { group } = npc;
  const fellows = npcsIn(view, fight).flatMap((each) =>
    group && each.npc.group?.id === group.id && !each.npc.fallen ? [each.npc.id] : [],
  );
  const npcIds = all ? [npc.id, ...fellows.filter((id) => id !== npc.id)] : [npc.id];
  return (
    <CommandDrawer
      title={t("gmFight.side.of", { name: npc.name })}
      subtitle={t("gmFight.side.detail")}
      action={t("gmFight.side.title")}
      icon={Handshake}
      disabled={side === now}
      onSend={(send) => send("set-side", { sceneId: scene.id, npcIds, side })}
      onClose={onClose}
    >
      {group && fellows.length > 1 && (
        <Choice
          name="npcIds"
          label={t("gmFight.side.who")}
          options={[
            { value: false, label: npc.name },
            { value: true, label: t("gmFight.side.all", { name: group.name, members: fellows.length }) },
          ]}
          value={all}
          onChange={setAll}
        />
      )}
      <SideChoice name="side" value={side} onChange={setSide} />
    </CommandDrawer>
  );
}
