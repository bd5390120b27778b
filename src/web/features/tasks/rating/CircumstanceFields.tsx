import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { Circumstance } from "../../../../contract/rolls/task.ts";
import { InfluenceFields } from "../../../kit/forms/InfluenceFields.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Checkbox, type FieldProps } from "../../../ui/Field.tsx";
import { Rows } from "../../../ui/Rows.tsx";

/** task.circumstance: the GM's own modifiers, each public or secret. */
export function CircumstanceFields({ name, value, onChange }: Omit<FieldProps<Circumstance[]>, "label">): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Rows value={value} onChange={onChange}>
        {({ label, steps, secret }, change, index) => (
          <>
            <InfluenceFields
              name={`${name}.${index}`}
              label={t("tasks.rating.circumstance")}
              value={{ kind: "step", label, amount: steps }}
              onChange={(step) => change({ label: step.label, steps: step.amount, secret })}
            />
            <Checkbox
              name={`${name}.${index}.secret`}
              label={t("tasks.rating.secretCircumstance")}
              value={secret}
              onChange={(ticked) => change({ label, steps, secret: ticked })}
            />
          </>
        )}
      </Rows>
      {value.length < LIMITS.claims && (
        <div>
          <Pill icon={Plus} onClick={() => onChange([...value, { label: "", steps: 1, secret: false }])}>
            {t("tasks.rating.addCircumstance")}
          </Pill>
        </div>
      )}
    </>
  );
}
