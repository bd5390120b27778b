import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CommandDrawerProps } from "../../../kit/forms/CommandDrawer.tsx";
import type { SceneForm } from "../../../kit/forms/scene-form.ts";
import { IntrudeDrawer, type Intruding } from "../../intrusions/IntrusionDrawers.tsx";
import { usePlan } from "../plan/use-plan.ts";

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
