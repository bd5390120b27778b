import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NpcDetails } from "../../contract/npc.ts";
import type { NpcView } from "../../contract/views.ts";
import { changedFields } from "../frame/changed.ts";
import { useTable } from "../game/table.tsx";
import { useCommand } from "../game/use-command.ts";
import { useCorrection } from "../gm/ConfirmCorrection.tsx";
import { DifficultyRow } from "../gm/DifficultyRow.tsx";
import { BLANK_INTRUSION, IntrusionFields } from "../gm/IntrusionFields.tsx";
import { Button } from "../ui/Button.tsx";
import { type Bound, binder } from "../ui/binder.ts";
import { Checkbox, Choice } from "../ui/Choice.tsx";
import { Drawer, DrawerActions } from "../ui/Drawer.tsx";
import { SelectField, TextArea, TextField } from "../ui/Field.tsx";
import { Form, FormProblems } from "../ui/Form.tsx";
import { Secret } from "../ui/Notice.tsx";

const BLANK: NpcDetails = {
  kind: "creature",
  name: "",
  description: "",
  level: 1,
  known: false,
  levelRevealed: false,
  hint: null,
  notes: "",
  armed: null,
};

const HINTS = ["easy", "normal", "hard", "impossible"] as const;

function detailsOf({ kind, name, description, level, hint, secrets }: NpcView): NpcDetails {
  return { ...BLANK, kind, name, description, level: level ?? BLANK.level, hint, ...secrets };
}

/** The GM creates an NPC or object, or edits one. Only what she changes is sent, so a sprung intrusion stays sprung. */
export function NpcDrawer({ npcId, onClose }: { npcId?: string | undefined; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const existing = useTable().view.npcs.find(({ id }) => id === npcId);
  const creation = useCommand();
  const correction = useCorrection();
  const [changes, setChanges] = useState<Partial<NpcDetails>>({});
  const base = existing ? detailsOf(existing) : BLANK;
  const npc = { ...base, ...changes };
  const { busy, problems } = npcId ? correction : creation;

  async function save(): Promise<void> {
    const done = npcId ? correction.correct("edit-npc", { npcId, changes }) : creation.send("create-npc", { npc });
    if (await done) onClose();
  }

  return (
    <Drawer title={npcId ? t("npcs.edit", { name: base.name }) : t("npcs.create")} onClose={onClose}>
      <Form problems={problems} onSubmit={save}>
        <NpcFields
          name={npcId ? "changes" : "npc"}
          value={npc}
          onChange={(next) => setChanges(changedFields(base, next))}
        />
        <FormProblems />
        <DrawerActions>
          <Button type="submit" look="primary" busy={busy}>
            {t(npcId ? "common.save" : "npcs.submit")}
          </Button>
        </DrawerActions>
      </Form>
    </Drawer>
  );
}

function NpcFields({ name, value, onChange }: Bound<NpcDetails>): ReactNode {
  const { t } = useTranslation();
  const field = binder(value, onChange, name);
  const armed = field("armed");
  return (
    <>
      <Choice
        label={t("npcs.kind")}
        options={(["creature", "object"] as const).map((kind) => ({ value: kind, label: t(`npcs.kinds.${kind}`) }))}
        {...field("kind")}
      />
      <TextField label={t("npcs.name")} {...field("name")} />
      <DifficultyRow label={t("npcs.level")} least={1} {...field("level")} />
      <Secret label={t("npcs.hidden")} hint={t("npcs.hiddenHint")} {...opposite(field("known"))} />
      <Secret label={t("npcs.levelHidden")} hint={t("npcs.levelHiddenHint")} {...opposite(field("levelRevealed"))} />
      <SelectField
        label={t("npcs.hint")}
        options={[
          { value: null, label: t("npcs.noHint") },
          ...HINTS.map((hint) => ({ value: hint, label: t(`words.hint.${hint}`) })),
        ]}
        {...field("hint")}
      />
      <TextArea label={t("npcs.description")} {...field("description")} />
      <TextArea label={t("npcs.notes")} {...field("notes")} />
      <Checkbox
        name={armed.name}
        label={t("npcs.arm")}
        hint={t("npcs.armHint")}
        value={armed.value !== null}
        onChange={(on) => armed.onChange(on ? BLANK_INTRUSION : null)}
      />
      {armed.value && <IntrusionFields {...armed} value={armed.value} />}
    </>
  );
}

/** The form asks what is hidden; the table stores what is shown. */
function opposite({ name, value, onChange }: Bound<boolean>): Bound<boolean> {
  return { name, value: !value, onChange: (hidden) => onChange(!hidden) };
}
