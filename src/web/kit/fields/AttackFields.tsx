import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import { findNamed } from "../../../referee/rolls/skills.ts";
import { DAMAGE_KINDS, RANGES, WEAPON_DAMAGE, WEIGHTS, type Weight } from "../../../rules/index.ts";
import { type Bound, binder, Checkbox, NumberField, SelectField, TextArea, TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/List.tsx";
import { EffectsField } from "../effects/EffectsField.tsx";
import { optional } from "../effects/optional.ts";
import { Price } from "./EntryFields.tsx";
import { attackEffects, type ItemOf } from "./entries.ts";

const KINDS = ["melee", "ranged", "ability"] as const;

interface AttackFieldsProps extends Bound<ItemOf<"attacks">> {
  /** Those of the sheet that it is on, if it is on one. */
  readonly skills?: readonly ItemOf<"skills">[];
  readonly gear?: readonly ItemOf<"gear">[];
}

export function AttackFields({ name, value, onChange, skills = [], gear }: AttackFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const maybe = optional({ name, value, onChange });
  const gearId = useId();
  const lacking = gear && value.ammunition && !findNamed(gear, value.ammunition);

  /** What the new kind does not ask for must not linger unseen. */
  function changeKind(kind: typeof value.kind): void {
    const range = kind === "melee" ? "immediate" : value.range === "immediate" ? "short" : value.range;
    const unasked = kind === "ability" ? { weight: null, practiced: true } : { cost: 0 };
    onChange({ ...value, kind, range, ...unasked });
  }

  /** fight.attack: a weight has its damage, which may then be changed. */
  function changeWeight(weight: Weight | null): void {
    onChange({ ...value, weight, damage: weight ? WEAPON_DAMAGE[weight] : value.damage });
  }

  const skillNames = [...new Set([...skills.map((skill) => skill.name), value.skill ?? ""])].filter(Boolean);
  return (
    <>
      <SelectField
        label={t("characters.item.kind")}
        options={KINDS.map((kind) => ({ value: kind, label: t(`characters.kind.${kind}`) }))}
        {...field("kind")}
        onChange={changeKind}
      />
      {value.kind !== "ability" && (
        <SelectField
          label={t("characters.item.weight")}
          options={[
            ...WEIGHTS.map((weight) => ({ value: weight, label: t(`characters.weight.${weight}`) })),
            { value: null, label: t("characters.form.noWeight") },
          ]}
          {...field("weight")}
          onChange={changeWeight}
        />
      )}
      <div className="columns">
        <NumberField label={t("characters.item.damage")} {...field("damage")} />
        <SelectField
          label={t("characters.item.range")}
          options={RANGES.map((range) => ({ value: range, label: t(`words.range.${range}`) }))}
          {...field("range")}
        />
      </div>
      {value.kind === "ability" ? (
        <Price cost={field("cost")} pool={field("pool")} />
      ) : (
        <Checkbox label={t("characters.item.practiced")} {...field("practiced")} />
      )}
      {skillNames.length > 0 && (
        <SelectField
          label={t("characters.item.skill")}
          none={t("characters.form.noSkill")}
          options={skillNames.map((skill) => ({ value: skill, label: skill }))}
          {...field("skill")}
        />
      )}
      {(value.kind === "ranged" || value.ammunition) && (
        <>
          <TextField
            label={t("characters.item.ammunition")}
            hint={t(lacking ? "characters.item.ammunitionLacking" : "characters.item.ammunitionHint")}
            list={gearId}
            {...maybe("ammunition", "")}
          />
          <datalist id={gearId}>
            {gear?.map((each) => (
              <option key={each.name} value={each.name} />
            ))}
          </datalist>
        </>
      )}
      <TextArea label={t("characters.item.text")} {...maybe("text", "")} />
      <EffectsField
        name={`${name}.effects`}
        entry={{ kind: "weapon", details: value }}
        value={attackEffects(value)}
        onChange={(effects) => onChange({ ...value, inflicts: null, effects })}
      />
      <Fold label={t("common.moreOptions")}>
        <SelectField
          label={t("characters.item.harms")}
          hint={value.harms === "might" ? undefined : t("chronicle.damage.noArmor")}
          options={DAMAGE_KINDS.map((kind) => ({ value: kind, label: t(`characters.harms.${kind}`) }))}
          {...field("harms")}
        />
        <Checkbox label={t("characters.item.ignoresArmor")} {...maybe("ignoresArmor", false)} />
        <Checkbox label={t("characters.item.area")} hint={t("characters.item.areaHint")} {...field("area")} />
        {value.weight !== "heavy" && (
          <Checkbox
            label={t("characters.item.weighty")}
            hint={t("characters.item.weightyHint")}
            {...field("weighty")}
          />
        )}
        <NumberField
          label={t("characters.item.minimum")}
          hint={t("characters.item.minimumHint")}
          {...field("minimum")}
        />
      </Fold>
    </>
  );
}
