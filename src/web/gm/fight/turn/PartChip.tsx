import { Lock, LogIn, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../../contract/game/views.ts";
import type { Problem } from "../../../api/request.ts";
import { useOpenDrawer } from "../../../game/drawers.tsx";
import { nameOf } from "../../../game/people.ts";
import { useTable } from "../../../game/table.tsx";
import { Problems } from "../../../ui/Form.tsx";
import { ActionDrawer } from "../action/ActionDrawer.tsx";
import { useActionText, useNpcName } from "../action/action-text.ts";
import { NewcomersDrawer } from "../foes/FoesDrawers.tsx";
import { PlannedIntrusionDrawer } from "./PlannedIntrusionDrawer.tsx";
import { without } from "./parts.ts";
import type { Part } from "./plan.ts";
import { TurnChip } from "./TurnChip.tsx";
import { usePlan } from "./use-plan.ts";

interface PartChipProps {
  readonly scene: SceneView;
  readonly part: Part;
  readonly refused: readonly Problem[];
}

/** Something that the turn will do. A tap opens it to be changed. */
export function PartChip({ scene, part, refused }: PartChipProps): ReactNode {
  const open = useOpenDrawer();
  const { change } = usePlan(scene.id);
  const edit = (onClose: () => void): ReactNode => {
    const form = { scene, refused, onClose };
    if (part.list === "actions") return <ActionDrawer {...form} timing="turn" start={part.value} index={part.index} />;
    if (part.list === "intrusions") return <PlannedIntrusionDrawer {...form} start={part.value} index={part.index} />;
    return <NewcomersDrawer {...form} />;
  };
  const intrusionIcon = part.list === "intrusions" && part.value.audience !== "everyone" ? Lock : Zap;
  return (
    <>
      <TurnChip
        tone={refused.length > 0 ? "refused" : "planned"}
        icon={part.list === "actions" ? undefined : part.list === "intrusions" ? intrusionIcon : LogIn}
        text={usePartText(part, scene.id)}
        onClick={() => open(edit)}
        onRemove={() => change((plan) => without(plan, part))}
      />
      <Problems problems={refused} />
    </>
  );
}

export function PartText({ scene, part }: Omit<PartChipProps, "refused">): ReactNode {
  return <p>{usePartText(part, scene.id)}</p>;
}

function usePartText({ list, value }: Part, sceneId: string): string {
  const { t } = useTranslation();
  const { view } = useTable();
  const npcName = useNpcName(sceneId);
  const actionText = useActionText(sceneId);
  switch (list) {
    case "foes.existing":
      return t("gmFight.turn.arrives", { name: npcName(value.npcId), count: 1 });
    case "foes.groups":
      return t("gmFight.turn.arrives", { name: value.npc.name, count: value.count });
    case "actions":
      return `${npcName(value.npcId)} ${actionText(value)}`;
    case "intrusions":
      return t("gmFight.turn.intrusionOn", { name: nameOf(view, value.characterId) });
  }
}
