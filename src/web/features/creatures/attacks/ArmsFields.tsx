import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { CreatureAttack } from "../../../../contract/creatures/attack.ts";
import type { NpcDetails } from "../../../../contract/creatures/npc.ts";
import { PLAIN_MANNER } from "../../../../referee/fights/manner.ts";
import { EffectList } from "../../../kit/effects/EffectList.tsx";
import styles from "../../../kit/fields/Nested.module.css";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Group } from "../../../ui/Choice.tsx";
import { type Bound, binder, TextField } from "../../../ui/Field.tsx";
import { MannerFields } from "./MannerFields.tsx";

/** The attacks that a creature keeps, and its traits. */
export function ArmsFields({ name, value, onChange }: Bound<NpcDetails>): ReactNode {
  const { t } = useTranslation();
  const { attacks = [], traits = [] } = value;
  const setAttacks = (changed: CreatureAttack[]): void => onChange({ ...value, attacks: changed });
  return (
    <>
      <Group eyebrow name={`${name}.attacks`} label={t("creatures.attacks.title")}>
        <div className="stack">
          {attacks.map((attack, index) => {
            const path = `${name}.attacks.${index}`;
            const change = (changed: CreatureAttack): void => setAttacks(attacks.with(index, changed));
            const label = t("creatures.attacks.one", { number: index + 1 });
            return (
              <fieldset key={path} className={`stack ${styles.item}`} aria-label={label}>
                <div className={styles.named}>
                  <TextField
                    label={t("creatures.attacks.name")}
                    placeholder={t("gmFight.attack.example")}
                    {...binder(attack, change, path)("name")}
                  />
                  <IconButton
                    icon={Trash2}
                    label={t("characters.form.remove", { item: label })}
                    onClick={() => setAttacks(attacks.toSpliced(index, 1))}
                  />
                </div>
                <MannerFields
                  name={path}
                  value={attack}
                  ownDamage={value.damage}
                  onChange={(manner) => change({ ...attack, ...manner })}
                />
              </fieldset>
            );
          })}
          {attacks.length < LIMITS.effects && (
            <p>
              <Button look="quiet" icon={Plus} onClick={() => setAttacks([...attacks, { ...PLAIN_MANNER, name: "" }])}>
                {t("creatures.attacks.add")}
              </Button>
            </p>
          )}
        </div>
      </Group>
      <Group eyebrow name={`${name}.traits`} label={t("creatures.traits.title")} hint={t("creatures.traits.hint")}>
        <EffectList
          name={`${name}.traits`}
          bearer="trait"
          value={traits}
          onChange={(changed) => onChange({ ...value, traits: [...changed] })}
        />
      </Group>
    </>
  );
}
