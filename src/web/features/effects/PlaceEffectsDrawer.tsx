import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { fightingFirst } from "../../../referee/fights/combatants.ts";
import type { Effect } from "../../../rules/index.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { EffectList } from "../../kit/effects/EffectList.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { byName, NumberField, SelectField, TextField } from "../../ui/Field.tsx";

interface PlaceEffectsProps {
  /** The whole table if left out. */
  readonly holderId?: string;
  readonly onClose: () => void;
}

export function PlaceEffectsDrawer({ holderId, onClose }: PlaceEffectsProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs", "fights");
  const [chosen, setChosen] = useState(holderId ?? null);
  const [label, setLabel] = useState("");
  const [effects, setEffects] = useState<Effect[]>([]);
  const [level, setLevel] = useState(1);
  const byLevel = /"amount":"[^"]*level/.test(JSON.stringify(effects));
  return (
    <CommandDrawer
      title={t("effects.place.title")}
      subtitle={t(chosen === null ? "uses.place.onTable" : "uses.place.onOne")}
      action={t("uses.place.action")}
      disabled={effects.length === 0}
      onSend={(send) => send("place-effects", { holderId: chosen, label, effects, level: byLevel ? level : 1 })}
      onClose={onClose}
    >
      <SelectField
        name="holderId"
        label={t("uses.use.target")}
        none={t("desk.table")}
        options={byName([...castOf(view), ...fightingFirst(view)])}
        value={chosen}
        onChange={setChosen}
      />
      <TextField name="label" label={t("uses.place.label")} value={label} onChange={setLabel} />
      <EffectList name="effects" bearer="placed" value={effects} onChange={(next) => setEffects([...next])} />
      {byLevel && <NumberField name="level" label={t("uses.place.level")} value={level} onChange={setLevel} />}
    </CommandDrawer>
  );
}
