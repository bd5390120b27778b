import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Named } from "../../../../contract/common/primitives.ts";
import type { NpcAction } from "../../../../contract/fights/fight.ts";
import type { NpcView, SceneView } from "../../../../contract/game/views.ts";
import { fightingFirst } from "../../../../referee/fights/combatants.ts";
import { companionsAt, guardsIn, targetsIn } from "../../../../referee/options/roster.ts";
import { type LevelUse, levelFor } from "../../../../referee/rolls/terms.ts";
import { useTable, useWholeTable } from "../../../client/table.tsx";
import { CharacterPills } from "../../../kit/forms/choices.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { type Bound, binder, SelectField, TextField } from "../../../ui/Field.tsx";
import { MannerFields } from "../../creatures/attacks/MannerFields.tsx";
import { DistanceChoice } from "../fields/DistanceChoice.tsx";
import { SituationPills } from "../fields/SituationPills.tsx";
import { useArrivals } from "../plan/use-plan.ts";
import { useNpcName } from "./action-text.ts";
import { aimedAt, type NpcAttack } from "./actions.ts";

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
      const targets = [...targetsIn(view, scene), ...companionsAt(view, scene)];
      return (
        <AttackFields
          name={name}
          value={value}
          onChange={onChange}
          // One who has since fallen or left must be on show, to be unticked.
          targets={[...view.characters, ...view.npcs].filter(
            (each) => targets.includes(each) || value.characterIds.includes(each.id),
          )}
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
  readonly targets: readonly Named[];
  readonly ownDamage: number;
}

function AttackFields({ name, value, onChange, targets, ownDamage }: AttackFieldsProps): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  return (
    <>
      <CharacterPills
        label={t("gmFight.attack.whom")}
        characters={targets}
        {...field("characterIds")}
        onChange={(characterIds) => onChange(aimedAt(value, characterIds))}
      />
      <TextField label={t("gmFight.attack.label")} placeholder={t("gmFight.attack.example")} {...field("label")} />
      <MannerFields
        name={name}
        value={value}
        ownDamage={ownDamage}
        onChange={(manner) => onChange({ ...value, ...manner })}
        circumstances={
          <>
            <SituationPills ranged={value.ranged} {...field("situations")} />
            <SelectField
              label={t("gmFight.attack.surprise")}
              options={SURPRISES.map((kind) => ({
                value: kind,
                label: t(`gmFight.attack.surprises.${kind ?? "none"}`),
              }))}
              {...field("surprise")}
            />
          </>
        }
      />
    </>
  );
}
