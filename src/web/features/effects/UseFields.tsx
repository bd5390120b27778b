import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CommandBody } from "../../../contract/game/commands.ts";
import type { CharacterView, SceneView } from "../../../contract/game/views.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { AudienceFold } from "../../kit/forms/AudiencePicker.tsx";
import { knownNpcs } from "../../kit/forms/acting.tsx";
import { StatChoice } from "../../kit/forms/choices.tsx";
import { binder, byName, Checkbox, NumberField, SelectField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/List.tsx";
import { blankLasting, LastingFields } from "./LastingFields.tsx";

type Use = Pick<CommandBody<"use-ability">, "note" | "audience" | "targetId" | "restore" | "lasting">;

export const BLANK_USE: Use = { note: "", audience: "everyone", targetId: null, restore: null, lasting: null };

interface UseFieldsProps {
  readonly scene: SceneView;
  readonly user: CharacterView;
  /** The name of the ability or the item. */
  readonly used: string;
  readonly value: Use;
  readonly onChange: (use: Use) => void;
}

/** For an ability or an item that needs no roll: whom it falls on, what it does to them, and who sees it. */
export function UseFields({ scene, user, used, value, onChange }: UseFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs");
  const { audience, targetId, restore, lasting } = value;
  const others = [...castOf(view, scene).filter(({ id }) => id !== user.id), ...knownNpcs(view.npcs)];
  const hasPools = (id: string | null): boolean => !view.npcs.some((npc) => npc.id === id);
  const field = binder(value, onChange);
  const restoreField = restore && binder(restore, field("restore").onChange, "restore");
  return (
    <div>
      <Fold label={t("forms.ability.effects")}>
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
        {restoreField && (
          <>
            <StatChoice label={t("words.pool")} {...restoreField("stat")} />
            <NumberField label={t("forms.ability.points")} {...restoreField("points")} />
          </>
        )}
        <Checkbox
          name="lasting"
          label={t("forms.ability.lasts")}
          value={lasting !== null}
          onChange={(ticked) => onChange({ ...value, lasting: ticked ? blankLasting(used) : null })}
        />
        {lasting && <LastingFields {...field("lasting")} value={lasting} />}
      </Fold>
      <AudienceFold scene={scene} except={user.id} value={audience} onChange={field("audience").onChange} />
    </div>
  );
}
