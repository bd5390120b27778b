import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import { HARDNESS_ARMOR } from "../../../rules/index.ts";
import { DifficultyRow } from "../../kit/forms/DifficultyRow.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { type Bound, binder } from "../../ui/binder.ts";
import { Choice } from "../../ui/Choice.tsx";
import { NumberField, SelectField, TextField } from "../../ui/Field.tsx";
import styles from "../characters/form/SheetForm.module.css";
import { withLevel } from "./level.ts";

const HARDNESSES = Object.keys(HARDNESS_ARMOR) as (keyof typeof HARDNESS_ARMOR)[];
const USES = ["attacking", "attacked", "speed", "named"] as const;

/** A new one is asked for one health, unless it comes wounded from a file. */
export function Figures(props: Bound<NpcDetails> & { existing: NpcDetails | undefined }): ReactNode {
  const { name, value, onChange, existing } = props;
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  // A maximum passes through 1 on its way to 12 as it is typed, which must not cost a wounded NPC its health.
  const unhurt = Object.is(value.health, value.maxHealth) && existing?.health === existing?.maxHealth;
  const maximum = (
    <NumberField
      label={t(existing ? "creatures.maxHealth" : "creatures.health")}
      {...field("maxHealth")}
      onChange={(maxHealth) => onChange({ ...value, maxHealth, ...(unhurt && { health: maxHealth }) })}
    />
  );
  return (
    <>
      <DifficultyRow
        label={t("creatures.level")}
        hint={t("creatures.levelHint")}
        least={1}
        {...field("level")}
        onChange={(level) => onChange(withLevel(value, level))}
      />
      {existing && (
        <div className="columns">
          <NumberField label={t("creatures.health")} {...field("health")} />
          {maximum}
        </div>
      )}
      <div className="columns">
        {!existing && maximum}
        {value.kind === "creature" && <NumberField label={t("characters.item.damage")} {...field("damage")} />}
        <NumberField label={t("words.armor")} {...field("armor")} />
      </div>
      {value.kind === "object" && (
        <Choice
          label={t("creatures.hardness")}
          size="wide"
          options={HARDNESSES.map((each) => ({
            value: HARDNESS_ARMOR[each],
            label: t(`creatures.hardnesses.${each}`),
          }))}
          {...field("armor")}
          name="hardness"
        />
      )}
    </>
  );
}

type Levels = NpcDetails["otherLevels"];

/** fight.npc: the tasks for which it counts as another level. */
export function OtherLevels({ name, value: levels, onChange, level }: Bound<Levels> & { level: number }): ReactNode {
  const { t } = useTranslation();
  const unused = USES.filter((use) => use === "named" || !levels.some(({ when }) => when === use));
  return (
    <>
      {levels.map((other, index) => {
        const change = (changed: Levels[number]): void => onChange(levels.with(index, changed));
        const path = `${name}.${index}`;
        const field = binder(other, change, path);
        const label = t("creatures.other.title", { number: index + 1 });
        return (
          <fieldset key={path} className={`stack ${styles.item}`} aria-label={label}>
            <div className={styles.named}>
              <SelectField
                label={t("creatures.other.when")}
                options={USES.filter((use) => use === other.when || unused.includes(use)).map((use) => ({
                  value: use,
                  label: t(`creatures.other.uses.${use}`),
                }))}
                {...field("when")}
                onChange={(when) => change({ ...other, when, task: "" })}
              />
              <IconButton
                icon={Trash2}
                label={t("characters.form.remove", { item: label })}
                onClick={() => onChange(levels.toSpliced(index, 1))}
              />
            </div>
            {other.when === "named" && (
              <TextField label={t("creatures.other.task")} hint={t("creatures.other.taskHint")} {...field("task")} />
            )}
            <DifficultyRow label={t("creatures.other.level")} least={1} {...field("level")} />
          </fieldset>
        );
      })}
      <Button
        icon={Plus}
        disabled={levels.length >= LIMITS.claims}
        onClick={() => onChange([...levels, { when: unused[0] ?? "named", task: "", level }])}
      >
        {t("creatures.other.add")}
      </Button>
    </>
  );
}
