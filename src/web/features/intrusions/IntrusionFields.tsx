import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Intrusion } from "../../../contract/rolls/task.ts";
import { DifficultyRow } from "../../kit/forms/DifficultyRow.tsx";
import { TextArea, TextField } from "../../ui/Field.tsx";

export const BLANK_INTRUSION: Intrusion = { teaser: "", text: "", difficulty: null };

interface IntrusionFieldsProps {
  /** The intrusion's dotted path in the request's body. */
  readonly name: string;
  readonly value: Intrusion;
  readonly onChange: (value: Intrusion) => void;
  /** intrusion.routine: it falls on a task that never had a difficulty. */
  readonly needsDifficulty?: boolean;
}

export function IntrusionFields({ name, value, onChange, needsDifficulty }: IntrusionFieldsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <TextField
        name={`${name}.teaser`}
        label={t("intrusions.teaser")}
        hint={t("intrusions.teaserHint")}
        value={value.teaser}
        onChange={(teaser) => onChange({ ...value, teaser })}
      />
      <TextArea
        name={`${name}.text`}
        label={t("intrusions.text")}
        hint={t("intrusions.textHint")}
        value={value.text}
        onChange={(text) => onChange({ ...value, text })}
      />
      {needsDifficulty && (
        <DifficultyRow
          name={`${name}.difficulty`}
          label={t("intrusions.difficulty")}
          least={1}
          value={value.difficulty ?? undefined}
          onChange={(difficulty) => onChange({ ...value, difficulty })}
        />
      )}
    </>
  );
}
