import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Harm } from "../../../../contract/creatures/attack.ts";
import { DAMAGE_KINDS, DISTANCES, type Distance, TRACK } from "../../../../rules/index.ts";
import { Choice } from "../../../ui/Choice.tsx";
import { type Bound, binder, type FieldProps, NumberField, SelectField } from "../../../ui/Field.tsx";
import { AfflictionField } from "../../effects/AfflictionField.tsx";

/** damage.pools */
export function DamageFields({ name, value, onChange }: Bound<Harm>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <div className="columns">
      <NumberField label={t("gmFight.harm.damage")} {...field("damage")} />
      <SelectField
        label={t("gmFight.harm.kind")}
        options={DAMAGE_KINDS.map((kind) => ({ value: kind, label: t(`words.damageKind.${kind}`) }))}
        {...field("kind")}
      />
    </div>
  );
}

/** damage.track, damage.condition: what a hit does besides damage. */
export function AftermathFields({ name, value, onChange }: Bound<Harm>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <>
      <SelectField
        label={t("gmFight.harm.track")}
        options={TRACK.map((_, count) => ({ value: count, label: t("gmFight.harm.steps", { count }) }))}
        {...field("trackSteps")}
      />
      <AfflictionField {...field("inflicts")} />
    </>
  );
}

/** fight.range */
export function DistanceChoice(field: Omit<FieldProps<Distance>, "label"> & { label?: string }): ReactNode {
  const { t } = useTranslation();
  const options = DISTANCES.map((value) => ({ value, label: t(`words.distance.${value}`) }));
  return <Choice label={t("gmFight.distance")} options={options} {...field} />;
}
