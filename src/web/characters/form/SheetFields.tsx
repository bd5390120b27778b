import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Sheet } from "../../../contract/sheet.ts";
import { type PerStat, RECOVERY_MINUTES, STATS, TRACK } from "../../../rules/index.ts";
import { type Bound, binder } from "../../ui/binder.ts";
import { Choice, Group } from "../../ui/Choice.tsx";
import { recoveryLength } from "../../ui/clock.ts";
import { NumberField, SelectField, TextArea, TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/Form.tsx";
import { AttackFields } from "./AttackFields.tsx";
import { AbilityFields, ArmorFields, GearFields, SkillFields } from "./ItemFields.tsx";
import { ItemList } from "./ItemList.tsx";
import styles from "./SheetForm.module.css";
import { withSkills } from "./sheet-changes.ts";

interface SheetFieldsProps {
  readonly sheet: Sheet;
  /** Where the sheet sits in the request's body. */
  readonly path: string;
  /** Asks one number a Pool. */
  readonly full: boolean;
  readonly onChange: (sheet: Sheet) => void;
  /** An item was removed, so a problem that names one by its position no longer holds. */
  readonly onShift: () => void;
  /** Goes under the Pools' maximums. */
  readonly children: ReactNode;
}

export function SheetFields({ sheet, path, full, onChange, onShift, children }: SheetFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(sheet, onChange, path);
  return (
    <>
      <div className="card stack">
        <TextField label={t("characters.sheet.name")} {...field("name")} />
        <TextArea
          label={t("characters.sheet.description")}
          hint={t("characters.form.publicHint")}
          {...field("description")}
        />
      </div>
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
      <div className={`card ${styles.folds}`}>
        <Fold label={t("characters.form.concept")}>
          <TextField label={t("characters.sheet.descriptor")} {...field("descriptor")} />
          <TextField label={t("characters.sheet.type")} {...field("type")} />
          <TextField label={t("characters.sheet.focus")} {...field("focus")} />
        </Fold>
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
    </>
  );
}

interface StatFieldsProps extends Bound<PerStat> {
  readonly label: string;
  /** The text that tells each of the three from its namesakes in the other rows. */
  readonly each: "poolOf" | "maxOf" | "currentOf" | "edgeOf";
}

function StatFields({ name, label, each, value, onChange }: StatFieldsProps): ReactNode {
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
