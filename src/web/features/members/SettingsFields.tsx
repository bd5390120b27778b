import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Settings } from "../../../contract/members/settings.ts";
import type { Binder } from "../../ui/binder.ts";
import { Checkbox, Choice, Group } from "../../ui/Choice.tsx";
import { NumberField } from "../../ui/Field.tsx";

const DISCLOSURES = ["open", "hinted", "secret"] as const;

/** Every setting but the game's name. */
export function SettingsFields({ field }: { field: Binder<Settings> }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <NumberField label={t("settings.windowHours")} hint={t("settings.windowHint")} {...field("windowHours")} />
      <Choice
        label={t("settings.disclosure")}
        hint={t(`settings.disclosureHints.${field("disclosure").value}`)}
        options={DISCLOSURES.map((value) => ({ value, label: t(`settings.disclosures.${value}`) }))}
        {...field("disclosure")}
      />
      <Checkbox label={t("settings.severalCharacters")} {...field("severalCharacters")} />
      <Group eyebrow name="houseRules" label={t("settings.houseRules")}>
        <div className="stack">
          <Checkbox label={t("settings.edgeOnTotal")} hint={t("settings.edgeOnTotalHint")} {...field("edgeOnTotal")} />
          <Checkbox
            label={t("settings.attackEffects")}
            hint={t("settings.attackEffectsHint")}
            {...field("attackEffects")}
          />
        </div>
      </Group>
    </>
  );
}
