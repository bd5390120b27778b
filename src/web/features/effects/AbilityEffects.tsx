import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CommandBody } from "../../../contract/game/commands.ts";
import type { CharacterView, SceneView } from "../../../contract/game/views.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { knownNpcs } from "../../kit/forms/acting.tsx";
import { StatChoice } from "../../kit/forms/choices.tsx";
import { Checkbox } from "../../ui/Choice.tsx";
import { byName, NumberField, SelectField } from "../../ui/Field.tsx";
import { blankLasting, LastingFields } from "./LastingFields.tsx";

type Effects = Pick<CommandBody<"use-ability">, "targetId" | "restore" | "lasting">;

export const NO_EFFECTS: Effects = { targetId: null, restore: null, lasting: null };

interface AbilityEffectsProps {
  readonly scene: SceneView;
  readonly user: CharacterView;
  readonly ability: string;
  readonly value: Effects;
  readonly onChange: (effects: Effects) => void;
}

/** Whom an ability falls on, and what it does to them that the engine should keep. */
export function AbilityEffects({ scene, user, ability, value, onChange }: AbilityEffectsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const { targetId, restore, lasting } = value;
  const others = [...castOf(view, scene).filter(({ id }) => id !== user.id), ...knownNpcs(view.npcs)];
  const hasPools = (id: string | null): boolean => !view.npcs.some((npc) => npc.id === id);
  return (
    <>
      <SelectField
        name="targetId"
        label={t("forms.ability.target")}
        none={user.name}
        options={byName(others)}
        value={targetId}
        onChange={(id) => onChange({ ...value, targetId: id, restore: hasPools(id) ? restore : null })}
      />
      {hasPools(targetId) && (
        <Checkbox
          name="restore"
          label={t("forms.ability.restores")}
          value={restore !== null}
          onChange={(ticked) => onChange({ ...value, restore: ticked ? { stat: "might", points: 1 } : null })}
        />
      )}
      {restore && (
        <>
          <StatChoice
            name="restore.stat"
            label={t("words.pool")}
            value={restore.stat}
            onChange={(stat) => onChange({ ...value, restore: { ...restore, stat } })}
          />
          <NumberField
            name="restore.points"
            label={t("forms.ability.points")}
            value={restore.points}
            onChange={(points) => onChange({ ...value, restore: { ...restore, points } })}
          />
        </>
      )}
      <Checkbox
        name="lasting"
        label={t("forms.ability.lasts")}
        value={lasting !== null}
        onChange={(ticked) => onChange({ ...value, lasting: ticked ? blankLasting(ability) : null })}
      />
      {lasting && (
        <LastingFields name="lasting" value={lasting} onChange={(effect) => onChange({ ...value, lasting: effect })} />
      )}
    </>
  );
}
