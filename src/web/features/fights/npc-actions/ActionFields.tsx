import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Blow, Harm } from "../../../../contract/creatures/attack.ts";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import type { CharacterView, NpcView, SceneView } from "../../../../contract/game/views.ts";
import { fightingFirst } from "../../../../referee/fights/combatants.ts";
import { guardsIn, targetsIn } from "../../../../referee/options/roster.ts";
import { type LevelUse, levelFor } from "../../../../referee/rolls/terms.ts";
import { useTable, useWholeTable } from "../../../client/table.tsx";
import { CharacterPills, StatChoice } from "../../../kit/forms/choices.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { type Bound, binder, Checkbox, NumberField, SelectField, TextField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { AftermathFields, DamageFields, DistanceChoice } from "../fields/HarmFields.tsx";
import { SituationPills } from "../fields/SituationPills.tsx";
import { useArrivals } from "../plan/use-plan.ts";
import { useNpcName } from "./action-text.ts";
import { type NpcAttack, PLAIN_BLOW } from "./actions.ts";

type ActionFieldsProps = Bound<NpcAction> & { readonly scene: SceneView };

export function ActionFields(props: ActionFieldsProps): ReactNode {
  return (
    <>
      <OwnFields {...props} />
      <GuardField {...props} />
    </>
  );
}

function OwnFields({ scene, name, value, onChange }: ActionFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const arrival = useArrivals(scene.id).find(({ id }) => id === value.npcId);
  switch (value.kind) {
    case "attack": {
      const targets = targetsIn(view, scene);
      return (
        <AttackFields
          name={name}
          value={value}
          onChange={onChange}
          // One who has since fallen or left must be on show, to be unticked.
          targets={view.characters.filter((each) => targets.includes(each) || value.characterIds.includes(each.id))}
          ownDamage={view.npcs.find(({ id }) => id === value.npcId)?.secrets?.damage ?? arrival?.npc.damage ?? 0}
        />
      );
    }
    case "clash":
      return <ClashFields sceneId={scene.id} name={name} value={value} onChange={onChange} />;
    case "move":
      return <DistanceChoice label={t("gmFight.action.moveTo")} {...binder(value, onChange, name)("distance")} />;
    default:
      return (
        <TextField
          label={t(value.kind === "other" ? "gmFight.action.what" : "gmFight.action.how")}
          {...binder(value, onChange, name)("label")}
        />
      );
  }
}

/** fight.npc */
function ClashFields({
  sceneId,
  name,
  value,
  onChange,
}: Bound<Extract<NpcAction, { kind: "clash" }>> & { sceneId: string }): ReactNode {
  const { t } = useTranslation();
  const npcName = useNpcName(sceneId);
  const { npcId, targetId } = value;
  const npcs = fightingFirst(useTable("npcs", "fights").view);
  const [attacker, target] = [npcId, targetId].map((wanted) => npcs.find(({ id }) => id === wanted));
  const rivals = npcs.filter(({ id, fallen }) => id !== npcId && (!fallen || id === targetId));
  const field = binder(value, onChange, name);
  return (
    <>
      <SelectField
        label={t("gmFight.attack.whom")}
        hint={t("gmFight.action.clashHint")}
        options={[
          { value: "", label: t("forms.choose") },
          ...rivals.map(({ id, name, level }) => ({
            value: id,
            label: `${name} · ${t("desk.level", { level: level ?? 0 })}`,
          })),
        ]}
        {...field("targetId")}
        onChange={(chosen) => onChange({ ...value, targetId: chosen, winnerId: null })}
      />
      {target && (!attacker || mayTie(attacker, target)) && (
        <Choice
          label={t("gmFight.action.tie")}
          options={[npcId, targetId].map((id) => ({ value: id, label: npcName(id) }))}
          {...field("winnerId")}
        />
      )}
    </>
  );
}

/** A condition may be used up before the blow falls, so with one the levels cannot tell. */
function mayTie(attacker: NpcView, target: NpcView): boolean {
  const level = ({ level, otherLevels }: NpcView, use: LevelUse): number =>
    levelFor({ level: level ?? 0, otherLevels }, use);
  const affected = attacker.conditions.length + target.conditions.length > 0;
  return affected || level(attacker, "attacking") === level(target, "attacked");
}

/** fight.intercept */
function GuardField({ scene, name, value, onChange }: ActionFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const able = guardsIn(view, scene);
  const guards = targetsIn(view, scene)
    .filter((character) => able.includes(character) || character.id === value.interceptorId)
    .map(({ id, name, conditions }) => ({
      value: id,
      label: [name, conditions.find(({ kind }) => kind === "guard")?.note].filter(Boolean).join(" · "),
    }));
  if (guards.length === 0 && value.interceptorId === null) return null;
  return (
    <SelectField
      label={t("gmFight.action.guard")}
      hint={t("gmFight.action.guardHint")}
      none={t("gmFight.action.noGuard")}
      options={guards}
      {...binder(value, onChange, name)("interceptorId")}
    />
  );
}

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

function AttackFields({ name, value, onChange, targets, ownDamage }: AttackFieldsProps): ReactNode {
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
