import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import type { NpcView } from "../../../contract/game/views.ts";
import { plainNpc } from "../../../referee/sheets/plain-npc.ts";
import { useTable } from "../../client/table.tsx";
import { useCommand } from "../../client/use-command.ts";
import { Button } from "../../ui/Button.tsx";
import { type Bound, binder, changedFields } from "../../ui/binder.ts";
import { Checkbox, Choice } from "../../ui/Choice.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { SelectField, TextArea, TextField } from "../../ui/Field.tsx";
import { Fold, Form, FormProblems } from "../../ui/Form.tsx";
import { Secret } from "../../ui/Notice.tsx";
import { useCorrection } from "../corrections/ConfirmCorrection.tsx";
import { BLANK_INTRUSION, IntrusionFields } from "../intrusions/IntrusionFields.tsx";
import { Figures, OtherLevels } from "./Figures.tsx";

const BLANK = plainNpc("", 1);

function detailsOf(npc: NpcView): NpcDetails {
  const { kind, name, description, level, otherLevels, health, hint, complex, tools, secrets } = npc;
  const figures = level === null || health === null ? {} : { level, health: health.now, maxHealth: health.max };
  return { ...BLANK, kind, name, description, otherLevels, hint, complex, tools, ...figures, ...secrets };
}

interface NpcDrawerProps {
  readonly npcId?: string | undefined;
  /** From a file: what a new one starts from. */
  readonly brought?: NpcDetails;
  readonly onClose: () => void;
}

/** The GM creates an NPC or object, or edits one. Only what she changes is sent, so a sprung intrusion stays sprung. */
export function NpcDrawer({ npcId, brought = BLANK, onClose }: NpcDrawerProps): ReactNode {
  const { t } = useTranslation();
  const existing = useTable().view.npcs.find(({ id }) => id === npcId);
  const creation = useCommand();
  const correction = useCorrection();
  const [changes, setChanges] = useState<Partial<NpcDetails>>({});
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
    <Drawer title={npcId ? t("creatures.edit", { name: base.name }) : t("creatures.create")} onClose={onClose}>
      <Form problems={shown} onSubmit={save}>
        <NpcFields
          name={npcId ? "changes" : "npc"}
          value={npc}
          existing={fresh ? undefined : base}
          onChange={(next) => setChanges(changedFields(base, next))}
        />
        <FormProblems />
        <DrawerActions>
          <Button type="submit" look="primary" busy={busy}>
            {t(npcId ? "common.save" : "creatures.submit")}
          </Button>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}

const HINTS = ["easy", "normal", "hard", "impossible"] as const;

export function NpcFields(props: Bound<NpcDetails> & { existing: NpcDetails | undefined }): ReactNode {
  const { name, value, onChange, existing } = props;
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
      <Figures {...props} />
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
      <SelectField
        label={t("creatures.hint")}
        options={[
          { value: null, label: t("creatures.noHint") },
          ...HINTS.map((hint) => ({ value: hint, label: t(`words.hint.${hint}`) })),
        ]}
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
