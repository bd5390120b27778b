import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { fightingFirst } from "../../../referee/fights/combatants.ts";
import { castOf } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { byName, SelectField } from "../../ui/Field.tsx";
import { blankLasting, LastingFields } from "./LastingFields.tsx";

/** Without a `holderId`, it asks for one. */
export function ModifierDrawer({ holderId, onClose }: { holderId?: string; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs", "fights");
  const holders = [...castOf(view), ...fightingFirst(view)];
  const [chosen, setChosen] = useState(holderId ?? holders[0]?.id ?? "");
  const [effect, setEffect] = useState(blankLasting(""));
  const name = holders.find(({ id }) => id === chosen)?.name;
  const onNpc = view.npcs.some(({ id }) => id === chosen);
  return (
    <CommandDrawer
      title={t("effects.modifier.title")}
      subtitle={name ? t(onNpc ? "effects.modifier.against" : "effects.modifier.of", { name }) : t("desk.noCharacters")}
      action={t("effects.modifier.action")}
      disabled={!name}
      onSend={(send) => send("place-modifier", { holderId: chosen, effect })}
      onClose={onClose}
    >
      {!holderId && (
        <SelectField
          name="holderId"
          label={t("forms.forWhom")}
          options={byName(holders)}
          value={chosen}
          onChange={setChosen}
        />
      )}
      <LastingFields name="effect" value={effect} onChange={setEffect} />
    </CommandDrawer>
  );
}
