import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AttackOrder } from "../../../contract/fights/fight.ts";
import type { CharacterView } from "../../../contract/game/views.ts";
import { DAMAGE_KINDS, RANGES } from "../../../rules/index.ts";
import { StatChoice } from "../../kit/forms/choices.tsx";
import { type Bound, binder, Checkbox, NumberField, SelectField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/List.tsx";
import { AfflictionField } from "../effects/AfflictionField.tsx";
import { ItemSelect } from "./carried.tsx";

type ItemWeapon = Extract<AttackOrder["weapon"], { kind: "item" }>;

export function itemWeapon(itemId: string): ItemWeapon {
  return {
    kind: "item",
    itemId,
    stat: "intellect",
    range: "short",
    damage: 0,
    harms: "might",
    area: false,
    inflicts: null,
  };
}

/** fight.ability: the item that an attack is made with. Its user says what it does. */
export function ItemWeaponFields({
  character,
  name,
  value,
  onChange,
}: Bound<ItemWeapon> & { character: CharacterView }): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <>
      <ItemSelect character={character} {...field("itemId")} />
      <div className="columns">
        <NumberField label={t("characters.item.damage")} {...field("damage")} />
        <SelectField
          label={t("fights.attack.range")}
          options={RANGES.map((range) => ({ value: range, label: t(`words.distance.${range}`) }))}
          {...field("range")}
        />
      </div>
      <StatChoice label={t("items.use.stat")} {...field("stat")} />
      <Fold label={t("characters.form.special")}>
        <SelectField
          label={t("characters.item.harms")}
          options={DAMAGE_KINDS.map((kind) => ({ value: kind, label: t(`characters.harms.${kind}`) }))}
          {...field("harms")}
        />
        <Checkbox label={t("characters.item.area")} hint={t("characters.item.areaHint")} {...field("area")} />
        <AfflictionField {...field("inflicts")} />
      </Fold>
    </>
  );
}
