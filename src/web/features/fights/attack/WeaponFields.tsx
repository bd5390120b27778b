import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AttackOrder } from "../../../../contract/fights/fight.ts";
import { isRanged, weighed } from "../../../../referee/rolls/attack.ts";
import type { Roller } from "../../../../referee/rolls/roll.ts";
import { weaponOf } from "../../../../referee/rolls/weapons.ts";
import { RANGES } from "../../../../rules/index.ts";
import { Choice } from "../../../ui/Choice.tsx";
import { type Bound, binder, SelectField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { AfflictionField } from "../../effects/AfflictionField.tsx";
import { usableItems } from "../../items/carried.tsx";
import { ItemWeaponFields, itemWeapon } from "../../items/ItemWeaponFields.tsx";
import { SituationPills } from "../fields/SituationPills.tsx";
import { Tile } from "../fields/Tile.tsx";

type Weapon = AttackOrder["weapon"];

export interface OrderProps extends Bound<AttackOrder> {
  readonly roller: Roller;
}

const keyOf = (weapon: Weapon): string => (weapon.kind === "attack" ? `attack ${weapon.name}` : weapon.kind);

/** fight.attack, fight.ability: any attack on the sheet, bare hands, or an ability or item used on the unwilling. */
export function WeaponFields({ roller, name, value, onChange }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const { sheet } = roller.character;
  const { weapon } = value;
  // An imported sheet often lists bare hands among its attacks.
  const listsHands = sheet.attacks.some(
    (attack) => attack.name.toLowerCase() === t("fights.attack.unarmed").toLowerCase(),
  );
  const weapons: Weapon[] = [
    ...sheet.attacks.map((attack): Weapon => ({ kind: "attack", name: attack.name })),
    ...(listsHands && weapon.kind !== "unarmed" ? [] : [{ kind: "unarmed" } as const]),
    ...sheet.abilities
      .slice(0, 1)
      .map((ability): Weapon => ({ kind: "ability", name: ability.name, range: "short", inflicts: null })),
    ...usableItems(roller.character)
      .slice(0, 1)
      .map(({ id }) => itemWeapon(id)),
  ];
  const tile = (each: Weapon): ReactNode => {
    if (each.kind === "item") return <Tile name={t("items.use.which")} note={t("fights.attack.numenera")} />;
    const attack = weaponOf(roller.character, each);
    if (each.kind === "ability" || "code" in attack)
      return <Tile name={t("fights.attack.ability")} note={t("fights.attack.noDamage")} />;
    const { damage, area } = weighed(roller, attack);
    const note = t(damage === 0 ? "fights.attack.noDamage" : area ? "fights.attack.areaDamage" : "forms.damage", {
      damage,
    });
    return <Tile name={attack.name || t("fights.attack.unarmed")} note={note} />;
  };
  const arm = (chosen: Weapon): void => {
    const attack = weaponOf(roller.character, chosen);
    const area = !("code" in attack) && attack.area;
    onChange({ ...value, weapon: chosen, targetIds: area ? value.targetIds : value.targetIds.slice(0, 1) });
  };
  const field =
    weapon.kind === "ability" && binder(weapon, (to) => onChange({ ...value, weapon: to }), `${name}.weapon`);
  return (
    <>
      <Choice
        name={`${name}.weapon`}
        label={t("fights.attack.weapon")}
        eyebrow
        options={weapons.map((each) => ({ value: keyOf(each), label: tile(each) }))}
        value={keyOf(weapon)}
        onChange={(key) => arm(weapons.find((each) => keyOf(each) === key) ?? weapon)}
      />
      {weapon.kind === "item" && (
        <ItemWeaponFields character={roller.character} name={`${name}.weapon`} value={weapon} onChange={arm} />
      )}
      {field && (
        <>
          <div className="columns">
            <SelectField
              label={t("forms.ability.which")}
              options={sheet.abilities.map((ability) => ({ value: ability.name, label: ability.name }))}
              {...field("name")}
            />
            <SelectField
              label={t("fights.attack.range")}
              options={RANGES.map((range) => ({ value: range, label: t(`words.distance.${range}`) }))}
              {...field("range")}
            />
          </div>
          <AfflictionField {...field("inflicts")} />
        </>
      )}
    </>
  );
}

const MELEE_STATS = ["might", "speed"] as const;

/** What an attack seldom needs changed. */
export function AttackOptions({
  roller,
  name,
  value,
  onChange,
  children,
}: OrderProps & { children?: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const weapon = weaponOf(roller.character, value.weapon);
  if ("code" in weapon) return null;
  const field = binder(value, onChange, name);
  const atObject = roller.view.npcs.some(({ id, kind }) => kind === "object" && value.targetIds.includes(id));
  return (
    <Fold label={t("fights.attack.options")}>
      {weapon.kind === "melee" && !atObject && (
        <Choice
          label={t("forms.stat")}
          options={MELEE_STATS.map((stat) => ({ value: stat, label: t(`words.stat.${stat}`) }))}
          {...field("meleeStat")}
        />
      )}
      {children}
      <SituationPills ranged={isRanged(weapon)} {...field("situations")} />
    </Fold>
  );
}
