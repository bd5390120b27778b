import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { AttackOrder } from "../../../../contract/fights/fight.ts";
import { setOffByUse } from "../../../../referee/effects/use.ts";
import { isRanged, weighed } from "../../../../referee/rolls/attack.ts";
import type { Roller } from "../../../../referee/rolls/roll.ts";
import { isBareHands, shotsLeft, weaponOf, weaponsOf } from "../../../../referee/rolls/weapons.ts";
import { RANGES, recipientOf } from "../../../../rules/index.ts";
import { StatChoice } from "../../../kit/forms/choices.tsx";
import { habitsOf } from "../../../kit/game/habits.ts";
import { likeliestFoes } from "../../../kit/game/likeliest-foes.ts";
import { sourcePrices } from "../../../kit/rolls/price-text.ts";
import { Choice } from "../../../ui/Choice.tsx";
import { type Bound, binder, SelectField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { AfflictionField } from "../../effects/AfflictionField.tsx";
import { usableItems } from "../../items/carried.tsx";
import { ItemWeaponFields, itemWeapon } from "../../items/ItemWeaponFields.tsx";
import { SituationPills } from "../fields/SituationPills.tsx";
import { Noted } from "../fields/Tile.tsx";
import { aimAt } from "./first-order.ts";

type Weapon = AttackOrder["weapon"];

export interface OrderProps extends Bound<AttackOrder> {
  readonly roller: Roller;
}

function keyOf(weapon: Weapon): string {
  if (weapon.kind === "granted") return `${weapon.from} ${weapon.index} ${weapon.key}`;
  return weapon.kind === "attack" ? `sheet ${weapon.name}` : weapon.kind;
}

/** fight.attack, fight.ability: an attack that the sheet or an effect gives, bare hands, or anything else used on the unwilling. */
export function WeaponFields({ roller, name, value, onChange }: OrderProps): ReactNode {
  const { t } = useTranslation();
  const { character } = roller;
  const { sheet } = character;
  const { weapon } = value;
  const armed = weaponsOf(character);
  const sources = armed.map((each) => each.weapon.source);
  // One that is known only to count on rolls, or to help its holder, is nothing to attack with.
  const abilities = sheet.abilities.filter(
    ({ name, effects }) =>
      !sources.some((each) => each?.kind === "ability" && each.key === name) &&
      (!effects?.length ||
        setOffByUse(effects).some((effect) => effect.kind === "ask" || recipientOf(effect) !== "holder")),
  );
  const items = usableItems(character).filter(({ id }) => !sources.some((each) => each?.itemId === id));
  const listsHands = sheet.attacks.some(isBareHands);
  const weapons: Weapon[] = [
    ...armed.map(({ order }) => order),
    ...(listsHands && weapon.kind !== "unarmed" ? [] : [{ kind: "unarmed" } as const]),
    ...abilities.slice(0, 1).map(({ name }): Weapon => ({ kind: "ability", name, range: "short", inflicts: null })),
    ...items.slice(0, 1).map(({ id }) => itemWeapon(id)),
  ];
  const held = weaponOf(character, weapon);
  const inHand = "code" in held ? null : held;
  const arm = (chosen: Weapon): void => {
    const attack = weaponOf(character, chosen);
    const [first] = value.targetIds;
    let targetIds = value.targetIds.slice(0, 1);
    if (!("code" in attack) && attack.area) {
      const foes = likeliestFoes(roller, habitsOf(character.id));
      const centre = foes.filter(({ npc }) => npc.id === first);
      const caught = centre.length > 0 ? aimAt(roller, attack, [...new Set([...centre, ...foes])]) : [];
      targetIds = inHand?.area || caught.length === 0 ? value.targetIds : caught.map(({ npc }) => npc.id);
    }
    onChange({ ...value, weapon: chosen, targetIds });
  };
  const field =
    weapon.kind === "ability" && binder(weapon, (to) => onChange({ ...value, weapon: to }), `${name}.weapon`);
  return (
    <>
      <Choice
        name={`${name}.weapon`}
        label={t("fights.attack.weapon")}
        eyebrow
        size="pills"
        options={weapons.map((each) => ({ value: keyOf(each), label: <WeaponLabel roller={roller} order={each} /> }))}
        value={keyOf(weapon)}
        onChange={(key) => arm(weapons.find((each) => keyOf(each) === key) ?? weapon)}
      />
      {weapon.kind === "granted" && inHand?.effect?.choice?.made === "use" && inHand.effect.choice.of === "stat" && (
        <StatChoice name={`${name}.weapon.stat`} value={inHand.pool} onChange={(stat) => arm({ ...weapon, stat })} />
      )}
      {weapon.kind === "item" && (
        <ItemWeaponFields character={{ ...character, items }} name={`${name}.weapon`} value={weapon} onChange={arm} />
      )}
      {field && (
        <>
          <div className="columns">
            <SelectField
              label={t("forms.ability.which")}
              options={abilities.map((ability) => ({ value: ability.name, label: ability.name }))}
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

/** Its damage, what it costs, and what is left to shoot. */
function WeaponLabel({ roller, order }: { roller: Roller; order: Weapon }): ReactNode {
  const { t } = useTranslation();
  const { character } = roller;
  if (order.kind === "item" || order.kind === "ability") return t(`fights.attack.${order.kind}`);
  const weapon = weaponOf(character, order);
  if ("code" in weapon) return null;
  const { name, rolled, area, cost, pool, kind, source, ammunition } = weapon;
  const damage = rolled ?? weighed(roller, weapon).damage;
  const left = shotsLeft(character, weapon);
  // Any other weapon is paid from the Pool that it is rolled with.
  const stat = kind === "ability" ? pool : kind === "ranged" ? "speed" : null;
  const notes = [
    damage === 0 ? (
      t("fights.attack.noDamage")
    ) : area ? (
      t("fights.attack.areaDamage", { damage })
    ) : (
      <>
        <span aria-hidden>{damage}</span>
        <span className="visually-hidden">{t("forms.damage", { damage })}</span>
      </>
    ),
    cost > 0 &&
      (stat ? t("forms.points", { count: cost, stat: t(`words.stat.${stat}`) }) : t("fights.attack.costs", { cost })),
    ...(source ? sourcePrices(source, character, t) : []),
    left !== null && `${ammunition}: ${left}`,
  ];
  return <Noted name={name || t("fights.attack.unarmed")} notes={notes} />;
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
