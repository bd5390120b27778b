import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Blow, Harm } from "../../../../contract/fights/fight.ts";
import type { CharacterView } from "../../../../contract/game/views.ts";
import { CharacterPills, StatChoice } from "../../../kit/forms/choices.tsx";
import { type Bound, binder } from "../../../ui/binder.ts";
import { Checkbox } from "../../../ui/Choice.tsx";
import { NumberField, SelectField, TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/Form.tsx";
import { AftermathFields, DamageFields } from "../fields/HarmFields.tsx";
import { SituationPills } from "../fields/SituationPills.tsx";
import { type NpcAttack, PLAIN_BLOW } from "./actions.ts";

const SURPRISES = [null, "unaware", "hits"] as const;

interface AttackFieldsProps extends Bound<NpcAttack> {
  readonly targets: readonly CharacterView[];
  readonly ownDamage: number;
}

/** A blow as its harm. One left at the NPC's own damage follows that, if it is adjusted before the attack. */
function harmOf<Value extends Blow>({ name, value, onChange }: Bound<Value>, ownDamage: number): Bound<Harm> {
  return {
    name,
    value: { ...value, damage: value.damage ?? ownDamage },
    onChange: (harm) => onChange({ ...value, ...harm, damage: harm.damage === ownDamage ? null : harm.damage }),
  };
}

export function AttackFields({ name, value, onChange, targets, ownDamage }: AttackFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const blow = field("blow");
  return (
    <>
      <CharacterPills label={t("gmFight.attack.whom")} characters={targets} {...field("characterIds")} />
      <TextField label={t("gmFight.attack.label")} placeholder={t("gmFight.attack.example")} {...field("label")} />
      <StatChoice label={t("gmFight.attack.stat")} {...binder(blow.value, blow.onChange, blow.name)("stat")} />
      <DamageFields {...harmOf(blow, ownDamage)} />
      <div>
        <Fold label={t("gmFight.attack.circumstances")}>
          <Checkbox label={t("gmFight.attack.ranged")} {...field("ranged")} />
          <SituationPills ranged={value.ranged} {...field("situations")} />
          <SelectField
            label={t("gmFight.attack.surprise")}
            options={SURPRISES.map((kind) => ({ value: kind, label: t(`gmFight.attack.surprises.${kind ?? "none"}`) }))}
            {...field("surprise")}
          />
        </Fold>
        <Fold label={t("gmFight.attack.effects")}>
          <Checkbox label={t("gmFight.attack.area")} hint={t("gmFight.attack.areaHint")} {...field("area")} />
          <NumberField
            label={t("gmFight.attack.minimum")}
            hint={t("gmFight.attack.minimumHint")}
            {...field("minimum")}
          />
          <AftermathFields {...harmOf(blow, ownDamage)} />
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
}: Bound<NpcAttack["second"]> & { ownDamage: number }): ReactNode {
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
          <AftermathFields {...harm} />
        </>
      )}
    </>
  );
}
