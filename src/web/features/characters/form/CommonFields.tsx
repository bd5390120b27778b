import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../../contract/characters/sheet.ts";
import { type PerStat, STATS } from "../../../../rules/index.ts";
import { type Binder, type Bound, binder } from "../../../ui/binder.ts";
import { Group } from "../../../ui/Choice.tsx";
import { NumberField, TextArea, TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/Form.tsx";
import { AttackFields } from "./AttackFields.tsx";
import { AbilityFields, ArmorFields, GearFields, SkillFields } from "./ItemFields.tsx";
import { ItemList } from "./ItemList.tsx";
import styles from "./SheetForm.module.css";
import { withSkills } from "./sheet-changes.ts";

// What a sheet's form and the guided creator both ask for.

export function IdentityFields({ field }: { field: Binder<Sheet> }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="card stack">
      <TextField label={t("characters.sheet.name")} {...field("name")} />
      <TextArea
        label={t("characters.sheet.description")}
        hint={t("characters.form.publicHint")}
        {...field("description")}
      />
    </div>
  );
}

export interface ListFieldsProps {
  readonly sheet: Sheet;
  /** Where the sheet sits in the request's body. */
  readonly path: string;
  readonly onChange: (sheet: Sheet) => void;
  /** An item was removed, so a problem that names one by its position no longer holds. */
  readonly onShift: () => void;
}

/** A sheet's lists, folded away beneath any other folds. */
export function ListFields({
  sheet,
  path,
  onChange,
  onShift,
  children,
}: ListFieldsProps & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const field = binder(sheet, onChange, path);
  return (
    <div className={`card ${styles.folds}`}>
      {children}
      <ItemList
        list="skills"
        fields={(item) => <SkillFields {...item} />}
        onShift={onShift}
        {...field("skills")}
        onChange={(skills) => onChange(withSkills(sheet, skills))}
      />
      <ItemList
        list="abilities"
        fields={(item) => <AbilityFields {...item} />}
        onShift={onShift}
        {...field("abilities")}
      />
      <ItemList
        list="attacks"
        fields={(item) => <AttackFields {...item} skills={sheet.skills} />}
        onShift={onShift}
        {...field("attacks")}
      />
      <ItemList list="armor" fields={(item) => <ArmorFields {...item} />} onShift={onShift} {...field("armor")} />
      <ItemList list="gear" fields={(item) => <GearFields {...item} />} onShift={onShift} {...field("gear")} />
      <Fold label={t("characters.form.rest")}>
        <NumberField label={t("characters.sheet.money")} {...field("money")} />
        <TextArea label={t("characters.sheet.notes")} {...field("notes")} />
      </Fold>
    </div>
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
