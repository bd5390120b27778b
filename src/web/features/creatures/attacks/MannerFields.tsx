import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Blow, Harm } from "../../../../contract/creatures/attack.ts";
import { type Manner, PLAIN_BLOW } from "../../../../referee/fights/manner.ts";
import { DAMAGE_KINDS, TRACK } from "../../../../rules/index.ts";
import { EffectList } from "../../../kit/effects/EffectList.tsx";
import { withFields } from "../../../kit/effects/shapes.ts";
import { StatChoice } from "../../../kit/forms/choices.tsx";
import { Group } from "../../../ui/Choice.tsx";
import { type Bound, binder, Checkbox, NumberField, SelectField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { AfflictionField } from "../../effects/AfflictionField.tsx";

/** damage.pools */
export function DamageFields({ name, value, onChange }: Bound<Harm>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <div className="columns">
      <NumberField label={t("gmFight.harm.damage")} {...field("damage")} />
      <SelectField
        label={t("gmFight.harm.kind")}
        options={DAMAGE_KINDS.map((kind) => ({ value: kind, label: t(`words.damageKind.${kind}`) }))}
        {...field("kind")}
      />
    </div>
  );
}

/** damage.track, damage.condition: what a hit does besides damage. */
export function AftermathFields({ name, value, onChange }: Bound<Harm>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <>
      <SelectField
        label={t("gmFight.harm.track")}
        options={TRACK.map((_, count) => ({ value: count, label: t("gmFight.harm.steps", { count }) }))}
        {...field("trackSteps")}
      />
      <AfflictionField {...field("inflicts")} />
    </>
  );
}

/** effect.apply */
function HitEffects({ name, value, onChange }: Bound<Harm>): ReactNode {
  const { t } = useTranslation();
  const path = `${name}.effects`;
  return (
    <Group name={path} label={t("gmFight.attack.onHit")}>
      <EffectList
        name={path}
        bearer="blow"
        value={value.effects ?? []}
        onChange={(effects) => onChange(withFields(value, { effects: effects.length > 0 ? [...effects] : undefined }))}
      />
    </Group>
  );
}

/** A blow as its harm. One left at the NPC's own damage follows that, if it is adjusted before the attack. */
function harmOf<Value extends Blow>({ name, value, onChange }: Bound<Value>, ownDamage: number): Bound<Harm> {
  const { effects: _replaced, ...rest } = value;
  return {
    name,
    value: { ...value, damage: value.damage ?? ownDamage },
    onChange: (harm) => onChange({ ...rest, ...harm, damage: harm.damage === ownDamage ? null : harm.damage } as Value),
  };
}

interface MannerFieldsProps extends Bound<Manner> {
  readonly ownDamage: number;
  /** What belongs to one use of it, and goes beside its range. */
  readonly circumstances?: ReactNode;
}

/** How an NPC attacks, in its own form and in a turn. */
export function MannerFields({ name, value, onChange, ownDamage, circumstances }: MannerFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const blow = field("blow");
  const harm = harmOf(blow, ownDamage);
  const ranged = <Checkbox label={t("gmFight.attack.ranged")} {...field("ranged")} />;
  return (
    <>
      <StatChoice label={t("gmFight.attack.stat")} {...binder(blow.value, blow.onChange, blow.name)("stat")} />
      <DamageFields {...harm} />
      <HitEffects {...harm} />
      {!circumstances && ranged}
      <div>
        {circumstances && (
          <Fold label={t("gmFight.attack.circumstances")}>
            {ranged}
            {circumstances}
          </Fold>
        )}
        <Fold label={t("gmFight.attack.effects")}>
          <Checkbox label={t("gmFight.attack.area")} hint={t("gmFight.attack.areaHint")} {...field("area")} />
          <NumberField
            label={t("gmFight.attack.minimum")}
            hint={t("gmFight.attack.minimumHint")}
            {...field("minimum")}
          />
          <AftermathFields {...harm} />
        </Fold>
        <Fold label={t("gmFight.attack.second")}>
          <SecondFields {...field("second")} ownDamage={ownDamage} />
        </Fold>
      </div>
    </>
  );
}

/** defence.double */
function SecondFields({
  name,
  value,
  onChange,
  ownDamage,
}: Bound<Manner["second"]> & { ownDamage: number }): ReactNode {
  const { t } = useTranslation();
  const field = value && binder(value, onChange, name);
  const harm = value && harmOf({ name, value, onChange }, ownDamage);
  return (
    <>
      <Checkbox
        name={name}
        label={t("gmFight.attack.double")}
        hint={t("gmFight.attack.doubleHint")}
        value={value !== null}
        onChange={(ticked) => onChange(ticked ? { ...PLAIN_BLOW, stat: "might", onlyOnHit: true } : null)}
      />
      {field && harm && (
        <>
          <Checkbox label={t("gmFight.attack.onlyOnHit")} {...field("onlyOnHit")} />
          <StatChoice label={t("gmFight.attack.secondStat")} {...field("stat")} />
          <DamageFields {...harm} />
          <HitEffects {...harm} />
          <AftermathFields {...harm} />
        </>
      )}
    </>
  );
}
