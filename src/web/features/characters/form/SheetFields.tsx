import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ADVANCE_STEPS, RECOVERY_MINUTES, TRACK } from "../../../../rules/index.ts";
import { recoveryLength } from "../../../kit/game/clock.ts";
import { binder } from "../../../ui/binder.ts";
import { Checkbox, Choice, Group } from "../../../ui/Choice.tsx";
import { capital } from "../../../ui/capital.ts";
import { NumberField, SelectField, TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/Form.tsx";
import { IdentityFields, ListFields, type ListFieldsProps, StatFields } from "./CommonFields.tsx";

interface SheetFieldsProps extends ListFieldsProps {
  /** Asks one number a Pool. */
  readonly full: boolean;
  /** Goes under the Pools' maximums. */
  readonly children: ReactNode;
}

export function SheetFields({ sheet, path, full, onChange, onShift, children }: SheetFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(sheet, onChange, path);
  const advance = binder(sheet.advances, field("advances").onChange, `${path}.advances`);
  return (
    <>
      <IdentityFields field={field} />
      <div className="card stack">
        <div>
          <StatFields
            label={t(full ? "characters.form.pools" : "characters.form.maxPools")}
            each={full ? "poolOf" : "maxOf"}
            {...field("maxPools")}
          />
          {children}
        </div>
        {!full && (
          <>
            <StatFields label={t("characters.form.currentPools")} each="currentOf" {...field("pools")} />
            <Choice
              label={t("characters.sheet.track")}
              size="wide"
              options={TRACK.map((value) => ({ value, label: t(`words.track.${value}`) }))}
              {...field("track")}
            />
            <SelectField
              label={t("characters.sheet.recoveries")}
              options={RECOVERY_MINUTES.map((_, used) => ({
                value: used,
                label: t("characters.form.recoveries", { used, next: recoveryLength(used, t) }),
              }))}
              {...field("recoveries")}
            />
          </>
        )}
        <StatFields label={t("words.edge")} each="edgeOf" {...field("edge")} />
      </div>
      <div className="card columns">
        <NumberField label={t("characters.sheet.tier")} {...field("tier")} />
        <NumberField label={t("words.effort")} {...field("effort")} />
        <NumberField label={t("words.xp")} {...field("xp")} />
      </div>
      <ListFields sheet={sheet} path={path} onChange={onChange} onShift={onShift}>
        <Fold label={t("characters.form.concept")}>
          <TextField label={t("characters.sheet.descriptor")} {...field("descriptor")} />
          <TextField label={t("characters.sheet.type")} {...field("type")} />
          <TextField label={t("characters.sheet.focus")} {...field("focus")} />
        </Fold>
        <Fold label={t("characters.form.progress")}>
          <Group name={`${path}.advances`} label={t("characters.sheet.advances")}>
            {ADVANCE_STEPS.map((step) => (
              <Checkbox key={step} label={capital(t(`growth.step.${step}`))} {...advance(step)} />
            ))}
          </Group>
          <NumberField label={t("characters.sheet.cypherLimit")} {...field("cypherLimit")} />
        </Fold>
      </ListFields>
    </>
  );
}
