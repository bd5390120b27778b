import { LibraryBig, Plus, Trash2 } from "lucide-react";
import { type ReactNode, Suspense, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../contract/common/limits.ts";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import { HARDNESS_ARMOR } from "../../../rules/index.ts";
import { useCommand, useGame } from "../../client/table.tsx";
import styles from "../../kit/fields/Nested.module.css";
import { DifficultyRow } from "../../kit/forms/DifficultyRow.tsx";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";
import {
  type Bound,
  binder,
  Checkbox,
  changedFields,
  NumberField,
  Secret,
  SelectField,
  TextArea,
  TextField,
} from "../../ui/Field.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { Fold } from "../../ui/List.tsx";
import { useCorrection } from "../corrections/ConfirmCorrection.tsx";
import { BLANK_INTRUSION, IntrusionFields } from "../intrusions/IntrusionFields.tsx";
import { ArmsFields } from "./attacks/ArmsFields.tsx";
import { BLANK_NPC, detailsOf } from "./details.ts";
import { CreaturePicker } from "./lazy.ts";
import { withLevel } from "./level.ts";
import { StatBlockField } from "./StatBlockField.tsx";

interface NpcDrawerProps {
  readonly npcId?: string | undefined;
  /** From a file: what a new one starts from. */
  readonly brought?: NpcDetails;
  readonly onClose: () => void;
}

/** The GM creates an NPC or object, or edits one. Only what she changes is sent, so a sprung intrusion stays sprung. */
export function NpcDrawer({ npcId, brought = BLANK_NPC, onClose }: NpcDrawerProps): ReactNode {
  const { t } = useTranslation();
  const existing = useGame(({ view }) => view.npcs.find(({ id }) => id === npcId));
  const creation = useCommand();
  const correction = useCorrection();
  const [changes, setChanges] = useState<Partial<NpcDetails>>({});
  const [picking, setPicking] = useState(false);
  const base = existing ? detailsOf(existing) : brought;
  const npc = { ...base, ...changes };
  const { busy, problems } = npcId ? correction : creation;
  const fresh = !existing && brought.health === brought.maxHealth;
  // A fresh one's health is a copy of its maximum, and so is whatever is wrong with it.
  const shown = useMemo(() => problems.filter(({ field }) => !fresh || field !== "npc.health"), [problems, fresh]);

  async function save(): Promise<void> {
    const done = npcId ? correction.correct("edit-npc", { npcId, changes }) : creation.send("create-npc", { npc });
    if (await done) onClose();
  }

  return (
    <FormDrawer
      title={npcId ? t("creatures.edit", { name: base.name }) : t("creatures.create")}
      subtitle={existing?.group && t("creatures.attacks.shared", { name: existing.group.name })}
      onClose={onClose}
      action={t(npcId ? "common.save" : "creatures.submit")}
      busy={busy}
      problems={shown}
      onSubmit={save}
    >
      {!npcId && brought === BLANK_NPC && (
        <Button icon={LibraryBig} onClick={() => setPicking(true)}>
          {t("creatures.fromLibrary")}
        </Button>
      )}
      <Suspense>
        {picking && <CreaturePicker onTake={([taken]) => setChanges({ ...taken })} onClose={() => setPicking(false)} />}
      </Suspense>
      <NpcFields
        name={npcId ? "changes" : "npc"}
        value={npc}
        existing={fresh ? undefined : base}
        onChange={(next) => setChanges(changedFields(base, next))}
      />
    </FormDrawer>
  );
}

const HINTS = ["easy", "normal", "hard", "impossible"] as const;

/** What players know of it is asked only in a game. */
export function NpcFields(
  props: Bound<NpcDetails> & { existing: NpcDetails | undefined; inGame?: boolean },
): ReactNode {
  const { name, value, onChange, existing, inGame = true } = props;
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const armed = field("armed");
  return (
    <>
      <Choice
        label={t("creatures.kind")}
        options={(["creature", "object"] as const).map((kind) => ({
          value: kind,
          label: t(`creatures.kinds.${kind}`),
        }))}
        {...field("kind")}
      />
      <TextField label={t("creatures.name")} {...field("name")} />
      {value.kind === "creature" && <StatBlockField value={value} onChange={onChange} />}
      <Figures {...props} />
      {value.kind === "creature" && <ArmsFields name={name} value={value} onChange={onChange} />}
      {inGame && (
        <>
          <Secret label={t("creatures.hidden")} hint={t("creatures.hiddenHint")} {...opposite(field("known"))} />
          <Secret
            label={t("creatures.levelHidden")}
            hint={t("creatures.levelHiddenHint")}
            {...opposite(field("levelRevealed"))}
          />
          <Secret
            label={t("creatures.healthHidden")}
            hint={t("creatures.healthHiddenHint")}
            {...opposite(field("healthRevealed"))}
          />
        </>
      )}
      <SelectField
        label={t("creatures.hint")}
        none={t("creatures.noHint")}
        options={HINTS.map((hint) => ({ value: hint, label: t(`words.hint.${hint}`) }))}
        {...field("hint")}
      />
      <TextArea label={t("creatures.description")} {...field("description")} />
      <TextArea label={t("creatures.notes")} {...field("notes")} />
      <Fold label={t("common.moreOptions")} open={existing && hasExtras(existing)}>
        {value.kind === "creature" && (
          <Checkbox label={t("creatures.determined")} hint={t("creatures.determinedHint")} {...field("determined")} />
        )}
        <Checkbox label={t("world.device.complex")} hint={t("world.device.complexHint")} {...field("complex")} />
        <TextField label={t("world.device.tools")} hint={t("world.device.toolsHint")} {...field("tools")} />
        <OtherLevels level={value.level} {...field("otherLevels")} />
        <Checkbox
          name={armed.name}
          label={t("creatures.arm")}
          hint={t("creatures.armHint")}
          value={armed.value !== null}
          onChange={(on) => armed.onChange(on ? BLANK_INTRUSION : null)}
        />
        {armed.value && <IntrusionFields {...armed} value={armed.value} />}
      </Fold>
    </>
  );
}

function hasExtras({ determined, complex, tools, otherLevels, armed }: NpcDetails): boolean {
  return determined || complex || tools !== "" || otherLevels.length > 0 || armed !== null;
}

/** The form asks what is hidden; the table stores what is shown. */
function opposite({ name, value, onChange }: Bound<boolean>): Bound<boolean> {
  return { name, value: !value, onChange: (hidden) => onChange(!hidden) };
}

const HARDNESSES = Object.keys(HARDNESS_ARMOR) as (keyof typeof HARDNESS_ARMOR)[];
const USES = ["attacking", "attacked", "speed", "named"] as const;

/** A new one is asked for one health, unless it comes wounded from a file. */
function Figures(props: Bound<NpcDetails> & { existing: NpcDetails | undefined }): ReactNode {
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
function OtherLevels({ name, value: levels, onChange, level }: Bound<Levels> & { level: number }): ReactNode {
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
        disabled={levels.length >= LIMITS.otherLevels}
        onClick={() => onChange([...levels, { when: unused[0] ?? "named", task: "", level }])}
      >
        {t("creatures.other.add")}
      </Button>
    </>
  );
}
