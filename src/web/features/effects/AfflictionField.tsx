import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { Affliction } from "../../../contract/effects/shorthand.ts";
import { type Bound, binder, SelectField } from "../../ui/Field.tsx";

const KINDS = ["dazed", "stunned"] as const;
const ROUNDS = Array.from({ length: LIMITS.rounds }, (_, index) => index + 1);

interface AfflictionFieldProps extends Bound<Affliction | null> {
  readonly label?: string;
  /** Leaves out the choice of none. */
  readonly required?: boolean;
}

/** damage.condition: which one, if any, and for how long. */
export function AfflictionField({ name, label, required, value, onChange }: AfflictionFieldProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <SelectField
        name={name}
        label={label ?? t("characters.affliction.label")}
        hint={value ? t(`characters.affliction.${value.kind}`) : undefined}
        options={[
          ...(required ? [] : [{ value: null, label: t("characters.affliction.none") }]),
          ...KINDS.map((kind) => ({ value: kind, label: t(`words.condition.${kind}`) })),
        ]}
        value={value?.kind ?? null}
        onChange={(kind) => onChange(kind && { rounds: 1, ...value, kind })}
      />
      {value && (
        <SelectField
          label={t("characters.affliction.lasts")}
          none={t("characters.affliction.untilLifted")}
          options={ROUNDS.map((count) => ({ value: count, label: t("characters.affliction.rounds", { count }) }))}
          {...binder(value, onChange, name)("rounds")}
        />
      )}
    </>
  );
}
