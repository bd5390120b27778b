import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { type PerStat, STATS } from "../../../../rules/index.ts";
import { Group } from "../../../ui/Choice.tsx";
import { type Binder, type Bound, binder, NumberField, TextArea, TextField } from "../../../ui/Field.tsx";

// What a sheet's form and the guided creator both ask for.

export function IdentityFields({ field }: { field: Binder<Sheet> }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <TextField label={t("characters.sheet.name")} {...field("name")} />
      <TextArea
        label={t("characters.sheet.description")}
        hint={t("characters.form.publicHint")}
        {...field("description")}
      />
    </>
  );
}

interface StatFieldsProps extends Bound<PerStat> {
  readonly label: string;
  /** The text that tells each of the three from its namesakes in the other rows. */
  readonly each: "poolOf" | "maxOf" | "currentOf" | "edgeOf";
}

export function StatFields({ name, label, each, value, onChange }: StatFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <Group eyebrow name={name} label={label}>
      <div className="columns">
        {STATS.map((stat) => (
          <NumberField
            key={stat}
            label={t(`words.stat.${stat}`)}
            aria-label={t(`characters.form.${each}`, { stat: t(`words.stat.${stat}`) })}
            {...field(stat)}
          />
        ))}
      </div>
    </Group>
  );
}
