import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { STATS, type Stat } from "../../../rules/index.ts";
import { type Bound, binder, Checkbox, NumberField, SelectField, TextArea } from "../../ui/Field.tsx";
import { Fold } from "../../ui/List.tsx";
import { EffectsField } from "../effects/EffectsField.tsx";
import { optional } from "../effects/optional.ts";
import { abilityEffects, type ItemOf } from "./entries.ts";

const LEVELS = ["trained", "specialized", "inability"] as const;

export function SkillFields({ name, value, onChange }: Bound<ItemOf<"skills">>): ReactNode {
  const { t } = useTranslation();
  return (
    <SelectField
      label={t("characters.item.level")}
      options={LEVELS.map((level) => ({ value: level, label: t(`words.skill.${level}`) }))}
      {...binder(value, onChange, name)("level")}
    />
  );
}

export function AbilityFields({ name, value, onChange }: Bound<ItemOf<"abilities">>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <>
      <Price cost={field("cost")} pool={field("pool")} />
      <TextArea label={t("characters.item.text")} {...field("text")} />
      <EffectsField
        name={`${name}.effects`}
        entry={{ kind: "ability", details: value }}
        value={abilityEffects(value)}
        onChange={(effects) => onChange({ ...value, eases: 0, effects })}
      />
      <Fold label={t("common.moreOptions")}>
        <NumberField label={t("characters.item.xp")} {...optional({ name, value, onChange })("xp", Number.NaN)} />
      </Fold>
    </>
  );
}

export function ArmorFields({ name, value, onChange }: Bound<ItemOf<"armor">>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);

  /** A shield is no suit, and most give no Armor; left as they were, the suit's figures would count unasked. */
  function changeShield(shield: boolean): void {
    onChange({ ...value, shield, ...(shield && value.suit && { suit: false, rating: 0 }) });
  }

  return (
    <>
      <NumberField label={t("characters.item.rating")} {...field("rating")} />
      <NumberField label={t("characters.item.speedCost")} {...field("speedCost")} />
      <Checkbox label={t("characters.item.suit")} hint={t("characters.item.suitHint")} {...field("suit")} />
      <Checkbox
        label={t("characters.item.shield")}
        hint={t("characters.item.shieldHint")}
        {...field("shield")}
        onChange={changeShield}
      />
      <Checkbox label={t("characters.item.worn")} {...field("worn")} />
      <TextArea label={t("characters.item.text")} {...optional({ name, value, onChange })("text", "")} />
      <EffectsField entry={{ kind: "armor", details: value }} {...field("effects")} />
    </>
  );
}

export function GearFields({ name, value, onChange }: Bound<ItemOf<"gear">>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <>
      <NumberField label={t("characters.item.quantity")} {...field("quantity")} />
      <TextArea label={t("characters.item.note")} {...field("note")} />
      <EffectsField entry={{ kind: "gear", details: value }} {...field("effects")} />
    </>
  );
}

export function Price({ cost, pool }: { cost: Bound<number>; pool: Bound<Stat> }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="columns">
      <NumberField label={t("characters.item.cost")} {...cost} />
      <SelectField
        label={t("words.pool")}
        options={STATS.map((stat) => ({ value: stat, label: t(`words.stat.${stat}`) }))}
        {...pool}
      />
    </div>
  );
}
