import { Lock, LogIn, type LucideIcon, X, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../../contract/game/views.ts";
import { nameOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import type { CommandDrawerProps, SceneForm } from "../../../kit/forms/CommandDrawer.tsx";
import { useOpenDrawer } from "../../../ui/Drawer.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { IntrudeDrawer, type Intruding } from "../../intrusions/IntrusionDrawers.tsx";
import { NewcomersDrawer } from "../foes/FoesDrawers.tsx";
import { ActionDrawer } from "../npc-actions/ActionDrawer.tsx";
import { useActionText, useNpcName } from "../npc-actions/action-text.ts";
import type { Part } from "../plan/plan.ts";
import { usePlan } from "../plan/use-plan.ts";
import { without } from "./parts.ts";
import styles from "./Turn.module.css";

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
    if (part.list === "actions")
      return (
        <ActionDrawer
          {...form}
          timing="turn"
          start={{ action: part.value, npcIds: [part.value.npcId] }}
          index={part.index}
        />
      );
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
  const { view } = useTable("members", "characters");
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

interface PlannedIntrusionProps extends SceneForm, Pick<CommandDrawerProps, "refused"> {
  readonly start?: Intruding;
  /** Its place in the plan. */
  readonly index: number;
}

export function PlannedIntrusionDrawer({ index, ...form }: PlannedIntrusionProps): ReactNode {
  const { t } = useTranslation();
  const { change } = usePlan(form.scene.id);
  return (
    <IntrudeDrawer
      {...form}
      name={`intrusions.${index}.intrusion`}
      action={t("gmFight.turn.keep")}
      onSend={(_, intruding) =>
        change((plan) => ({ ...plan, intrusions: plan.intrusions.toSpliced(index, 1, intruding) }))
      }
    />
  );
}

interface TurnChipProps {
  readonly tone?: "planned" | "refused" | "waiting";
  readonly icon?: LucideIcon | undefined;
  readonly text: string;
  /** Its name, where the text needs its surroundings to be understood. */
  readonly label?: string;
  readonly onClick: () => void;
  readonly onRemove?: () => void;
}

export function TurnChip({ tone, icon: Icon, text, label, onClick, onRemove }: TurnChipProps): ReactNode {
  const { t } = useTranslation();
  return (
    <span className={styles.chip} data-tone={tone}>
      <button type="button" aria-label={label} onClick={onClick}>
        {Icon && <Icon size={14} aria-hidden />}
        {text}
      </button>
      {onRemove && (
        <button type="button" aria-label={t("common.removeNamed", { name: text })} onClick={onRemove}>
          <X size={14} aria-hidden />
        </button>
      )}
    </span>
  );
}
