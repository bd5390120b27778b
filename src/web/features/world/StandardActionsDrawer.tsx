import {
  BookOpenText,
  Cog,
  Eye,
  type LucideIcon,
  MessagesSquare,
  Mountain,
  PawPrint,
  Redo,
  ScanSearch,
  Unplug,
  VenetianMask,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { movementRefusal } from "../../../referee/rolls/own-task.ts";
import type { StandardAction } from "../../../rules/index.ts";
import { type Acting, useRoller } from "../../kit/forms/acting.tsx";
import { ToolsDrawer } from "../../kit/forms/ToolsDrawer.tsx";
import { ActionTaskDrawer } from "./ActionTaskDrawer.tsx";

/** The likeliest first. */
const ICONS: Readonly<Record<StandardAction, LucideIcon>> = {
  perceive: Eye,
  interact: MessagesSquare,
  sneak: VenetianMask,
  climb: Mountain,
  jump: Redo,
  identify: ScanSearch,
  operate: Cog,
  disable: Unplug,
  recall: BookOpenText,
  ride: PawPrint,
};

export function StandardActionsDrawer(acting: Acting): ReactNode {
  const { t } = useTranslation();
  const roller = useRoller(acting.character, acting.scene.id);
  return (
    <ToolsDrawer
      title={t("forms.act.standard.title")}
      subtitle={t("forms.act.prompt", { name: acting.character.name })}
      tools={(Object.keys(ICONS) as StandardAction[])
        .filter((kind) => movementRefusal(roller, kind) === null)
        .map((kind) => ({
          icon: ICONS[kind],
          title: t(`words.action.${kind}`),
          detail: t(`world.action.${kind}`),
          form: <ActionTaskDrawer {...acting} kind={kind} />,
        }))}
      onClose={acting.onClose}
    />
  );
}
