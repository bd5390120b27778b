import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Lasting } from "../../../contract/effects/shorthand.ts";
import { STATS } from "../../../rules/index.ts";
import { blankInfluence, InfluenceFields } from "../../kit/forms/InfluenceFields.tsx";
import { Choice } from "../../ui/Choice.tsx";
import { type FieldProps, SelectField } from "../../ui/Field.tsx";

const KINDS = ["step", "asset", "bonus"] as const;
const SPANS = ["next-task", "until-removed"] as const;

export function blankLasting(label: string): Lasting {
  return { influence: { ...blankInfluence("step"), label }, stat: null, lasts: "next-task" };
}

export function LastingFields({ name, value, onChange }: Omit<FieldProps<Lasting>, "label">): ReactNode {
  const { t } = useTranslation();
  const { influence } = value;
  return (
    <>
      <InfluenceFields
        name={`${name}.influence`}
        label={t("effects.lasting.name")}
        value={influence}
        onChange={(changed) => onChange({ ...value, influence: changed })}
      />
      <div className="columns">
        <SelectField
          name={`${name}.influence.kind`}
          label={t("effects.lasting.kind")}
          options={KINDS.map((kind) => ({ value: kind, label: t(`forms.influence.kind.${kind}`) }))}
          value={influence.kind}
          onChange={(kind) => onChange({ ...value, influence: { ...blankInfluence(kind), label: influence.label } })}
        />
        <SelectField
          name={`${name}.stat`}
          label={t("effects.lasting.stat")}
          none={t("effects.lasting.anyStat")}
          options={STATS.map((stat) => ({ value: stat, label: t(`words.stat.${stat}`) }))}
          value={value.stat}
          onChange={(stat) => onChange({ ...value, stat })}
        />
      </div>
      <Choice
        name={`${name}.lasts`}
        label={t("effects.lasting.lasts")}
        options={SPANS.map((span) => ({ value: span, label: t(`effects.lasting.span.${span}`) }))}
        value={value.lasts}
        onChange={(lasts) => onChange({ ...value, lasts })}
      />
    </>
  );
}
