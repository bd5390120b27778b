import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CommandDrawerProps } from "../../../game/CommandDrawer.tsx";
import { IntrudeDrawer, type Intruding } from "../../IntrusionDrawers.tsx";
import type { SceneForm } from "../../scene-form.ts";
import { usePlan } from "./use-plan.ts";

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
