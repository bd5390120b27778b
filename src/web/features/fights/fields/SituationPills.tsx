import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { SITUATIONS, type Situation, situationModifiers } from "../../../../rules/index.ts";
import { useModifierText } from "../../../kit/entries/working.ts";
import { Pill } from "../../../ui/Chip.tsx";
import { Group } from "../../../ui/Choice.tsx";
import type { Bound } from "../../../ui/Field.tsx";

/** fight.situation, in steps on the attacker. Those that would change nothing are left out. */
export function SituationPills({ name, ranged, value, onChange }: Bound<Situation[]> & { ranged: boolean }): ReactNode {
  const { t } = useTranslation();
  const modifierText = useModifierText();
  return (
    <Group name={name} label={t("fights.attack.situations")}>
      <div className="row">
        {SITUATIONS.map((situation) => {
          const pressed = value.includes(situation);
          const [modifier] = situationModifiers([situation], ranged);
          const toggled = pressed ? value.filter((other) => other !== situation) : [...value, situation];
          return (
            modifier &&
            modifier.amount !== 0 && (
              <Pill key={situation} pressed={pressed} onClick={() => onChange(toggled)}>
                {modifierText(modifier)}
              </Pill>
            )
          );
        })}
      </div>
    </Group>
  );
}
