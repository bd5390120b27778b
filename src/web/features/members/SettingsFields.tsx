import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Settings } from "../../../contract/members/settings.ts";
import { Choice, Group } from "../../ui/Choice.tsx";
import { type Binder, Checkbox, NumberField } from "../../ui/Field.tsx";

const DISCLOSURES = ["open", "hinted", "secret"] as const;

/** Every setting but the game's name. */
export function SettingsFields({ field }: { field: Binder<Settings> }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <NumberField
        label={t("members.settings.windowHours")}
        hint={t("members.settings.windowHint")}
        {...field("windowHours")}
      />
      <Choice
        label={t("members.settings.disclosure")}
        hint={t(`members.settings.disclosureHints.${field("disclosure").value}`)}
        options={DISCLOSURES.map((value) => ({ value, label: t(`members.settings.disclosures.${value}`) }))}
        {...field("disclosure")}
      />
      <Checkbox label={t("members.settings.severalCharacters")} {...field("severalCharacters")} />
      <Group eyebrow name="houseRules" label={t("members.settings.houseRules")}>
        <div className="stack">
          <Checkbox
            label={t("members.settings.edgeOnTotal")}
            hint={t("members.settings.edgeOnTotalHint")}
            {...field("edgeOnTotal")}
          />
          <Checkbox
            label={t("members.settings.attackEffects")}
            hint={t("members.settings.attackEffectsHint")}
            {...field("attackEffects")}
          />
        </div>
      </Group>
    </>
  );
}
