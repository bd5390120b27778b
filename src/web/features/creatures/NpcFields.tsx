import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { NpcDetails } from "../../../contract/creatures/npc.ts";
import { type Bound, binder } from "../../ui/binder.ts";
import { Checkbox, Choice } from "../../ui/Choice.tsx";
import { SelectField, TextArea, TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/Form.tsx";
import { Secret } from "../../ui/Notice.tsx";
import { BLANK_INTRUSION, IntrusionFields } from "../intrusions/IntrusionFields.tsx";
import { Figures, OtherLevels } from "./Figures.tsx";

const HINTS = ["easy", "normal", "hard", "impossible"] as const;

export function NpcFields(props: Bound<NpcDetails> & { existing: NpcDetails | undefined }): ReactNode {
  const { name, value, onChange, existing } = props;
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
      <Figures {...props} />
      <Secret label={t("npcs.hidden")} hint={t("npcs.hiddenHint")} {...opposite(field("known"))} />
      <Secret label={t("npcs.levelHidden")} hint={t("npcs.levelHiddenHint")} {...opposite(field("levelRevealed"))} />
      <Secret label={t("npcs.healthHidden")} hint={t("npcs.healthHiddenHint")} {...opposite(field("healthRevealed"))} />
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
      <Fold label={t("common.moreOptions")} open={existing && hasExtras(existing)}>
        {value.kind === "creature" && (
          <Checkbox label={t("npcs.determined")} hint={t("npcs.determinedHint")} {...field("determined")} />
        )}
        <Checkbox label={t("world.device.complex")} hint={t("world.device.complexHint")} {...field("complex")} />
        <TextField label={t("world.device.tools")} hint={t("world.device.toolsHint")} {...field("tools")} />
        <OtherLevels level={value.level} {...field("otherLevels")} />
        <Checkbox
          name={armed.name}
          label={t("npcs.arm")}
          hint={t("npcs.armHint")}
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
