import {
  ChartColumn,
  FastForward,
  Flag,
  LogIn,
  Pause,
  Play,
  Skull,
  TimerOff,
  TimerReset,
  UserPlus,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { fightAt } from "../../../../referee/fights/combatants.ts";
import { recruitsIn } from "../../../../referee/options/roster.ts";
import { useWholeTable } from "../../../client/table.tsx";
import type { SceneForm } from "../../../kit/forms/CommandDrawer.tsx";
import { type Tools, ToolsDrawer, useToolText } from "../../../kit/forms/ToolsDrawer.tsx";
import { ProposePlayOutDrawer } from "../../absence/PlayOut.tsx";
import { AddFoesDrawer } from "../foes/FoesDrawers.tsx";
import { ForecastDrawer } from "../forecast/lazy.ts";
import { NpcActDrawer } from "../npc-actions/NpcActDrawer.tsx";
import { CloseWindowDrawer, EndFightDrawer, ExtendDrawer } from "./WindowDrawers.tsx";

export function FightMenu(form: SceneForm): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const text = useToolText();
  const { scene, onClose } = form;
  const sceneId = scene.id;
  const fight = fightAt(view, sceneId);
  const proposal = view.decisions.find(({ kind, entry }) => kind === "play-out" && entry.sceneId === sceneId);
  const open = typeof fight?.deadline === "number";
  const paused = view.header.pausedAt !== null;
  const tools: Tools = [
    open && {
      icon: TimerOff,
      ...text("gmFight.close"),
      form: <CloseWindowDrawer sceneId={sceneId} onClose={onClose} />,
    },
    open && { icon: TimerReset, ...text("gmFight.extend"), form: <ExtendDrawer sceneId={sceneId} onClose={onClose} /> },
    {
      icon: paused ? Play : Pause,
      ...text(paused ? "gmFight.resume" : "gmFight.pause"),
      run: (send) => send("pause-game", { paused: !paused }),
    },
    { icon: Skull, ...text("gmFight.actNow"), form: <NpcActDrawer {...form} start="now" /> },
    { icon: LogIn, ...text("gmFight.addFoes"), form: <AddFoesDrawer {...form} /> },
    ...recruitsIn(view, scene).map(({ id: characterId, name }): Tools[number] => ({
      icon: UserPlus,
      title: t("gmFight.grant.enlist.named", { name }),
      detail: t("gmFight.grant.enlist.detail"),
      run: (send) => send("grant", { sceneId, characterId, what: "enlist" }),
    })),
    { icon: ChartColumn, title: t("forecast.title"), detail: t("forecast.detail"), form: <ForecastDrawer {...form} /> },
    proposal
      ? {
          icon: FastForward,
          ...text("absence.playOut.withdraw"),
          run: (send) => send("answer-play-out", { decisionId: proposal.id, agree: false }),
        }
      : fight?.lastTurn !== undefined &&
        fight.foesStand && { icon: FastForward, ...text("absence.playOut"), form: <ProposePlayOutDrawer {...form} /> },
    { icon: Flag, ...text("gmFight.end"), form: <EndFightDrawer sceneId={sceneId} onClose={onClose} /> },
  ];
  return <ToolsDrawer title={t("desk.fight.menu")} subtitle={scene.name} tools={tools} onClose={onClose} />;
}
