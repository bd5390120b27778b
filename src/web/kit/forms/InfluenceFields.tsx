import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Influence } from "../../../contract/effects/shorthand.ts";
import { type FieldProps, SelectField, TextField } from "../../ui/Field.tsx";
import { useFormat } from "../../ui/format.ts";

const SIZES = Array.from({ length: LIMITS.steps }, (_, index) => index + 1);
const EITHER_WAY = [...SIZES.map((size) => -size).reverse(), ...SIZES];

/** Picked from a list, as a phone's number pad has no minus and "−1" alone does not say which way it goes. */
const AMOUNTS: Readonly<Record<Influence["kind"], readonly number[]>> = {
  asset: [-1, -2],
  step: EITHER_WAY,
  bonus: EITHER_WAY,
};

export function blankInfluence(kind: Influence["kind"]): Influence {
  return { kind, label: "", amount: kind === "bonus" ? 1 : -1 };
}

function AmountField({ kind, ...field }: Omit<FieldProps<number>, "label"> & { kind: Influence["kind"] }): ReactNode {
  const { t } = useTranslation();
  const format = useFormat();
  const text = (amount: number): string =>
    kind === "bonus"
      ? t("forms.influence.onDie", { amount: format.signed(amount) })
      : t(amount < 0 ? "forms.influence.eases" : "forms.influence.hinders", { count: Math.abs(amount) });
  return (
    <SelectField
      {...field}
      label={t("forms.influence.amount")}
      options={AMOUNTS[kind].map((value) => ({ value, label: text(value) }))}
    />
  );
}

/** The name and the size of an influence whose kind is already chosen. */
export function InfluenceFields({ name, label, value, onChange }: FieldProps<Influence>): ReactNode {
  return (
    <>
      <TextField
        name={`${name}.label`}
        label={label}
        value={value.label}
        onChange={(text) => onChange({ ...value, label: text })}
      />
      <AmountField
        name={`${name}.amount`}
        kind={value.kind}
        value={value.amount}
        onChange={(amount) => onChange({ ...value, amount })}
      />
    </>
  );
}
