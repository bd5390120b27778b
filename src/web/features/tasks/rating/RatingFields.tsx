import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { fightingFirst } from "../../../../referee/fights/combatants.ts";
import { useTable } from "../../../client/table.tsx";
import { StatChoice } from "../../../kit/forms/choices.tsx";
import { DifficultyRow } from "../../../kit/forms/DifficultyRow.tsx";
import { Choice } from "../../../ui/Choice.tsx";
import { byName, Checkbox, NumberField, SelectField } from "../../../ui/Field.tsx";
import { Fold } from "../../../ui/List.tsx";
import { BLANK_INTRUSION, IntrusionFields } from "../../intrusions/IntrusionFields.tsx";
import { CircumstanceFields } from "./CircumstanceFields.tsx";
import { HintChoice } from "./HintChoice.tsx";
import { RatedAction } from "./RatedAction.tsx";
import { againstNpc, type RatingDraft, withSeal } from "./rating.ts";

const DISCLOSURES = ["open", "hinted", "secret"] as const;
const RETRY_RULES = ["effort", "free", "forbidden"] as const;

interface RatingFieldsProps {
  readonly value: RatingDraft;
  readonly onChange: (rating: RatingDraft) => void;
}

/** All that the GM can say of a task; it fills a command's `rating`. */
export function RatingFields({
  value,
  onChange,
  keepsAction = false,
}: RatingFieldsProps & { keepsAction?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { disclosure, sealed } = value;
  return (
    <>
      <RatedAction required={keepsAction} value={value} onChange={onChange} />
      <StatChoice name="rating.stat" value={value.stat} onChange={(stat) => onChange({ ...value, stat })} />
      <DifficultyRow
        name="rating.difficulty"
        label={t("decisions.difficulty")}
        hint={value.difficulty === 0 ? t("tasks.rating.routine") : undefined}
        value={value.difficulty}
        onChange={(difficulty) => onChange({ ...value, difficulty })}
      />
      <Choice
        name="rating.disclosure"
        label={t("tasks.rating.disclosure")}
        hint={disclosure === "hinted" ? undefined : t(`tasks.rating.told.${disclosure}`)}
        options={DISCLOSURES.map((option) => ({
          value: option,
          label: t(`tasks.rating.disclosures.${option}`),
          disabled: sealed && option === "open",
        }))}
        value={disclosure}
        onChange={(chosen) => onChange({ ...value, disclosure: chosen })}
      />
      {disclosure === "hinted" && <HintChoice value={value.hint} onChange={(hint) => onChange({ ...value, hint })} />}
      <Fold label={t("tasks.rating.more")}>
        <RareTerms value={value} onChange={onChange} />
      </Fold>
    </>
  );
}

function RareTerms({ value, onChange }: RatingFieldsProps): ReactNode {
  const { t } = useTranslation();
  const npcs = fightingFirst(useTable("npcs", "fights").view).filter(
    ({ id, secrets }) => secrets?.known || id === value.npcId,
  );
  return (
    <>
      <CircumstanceFields
        name="rating.circumstances"
        value={value.circumstances}
        onChange={(circumstances) => onChange({ ...value, circumstances })}
      />
      {npcs.length > 0 && (
        <SelectField
          name="rating.npcId"
          label={t("forms.npc")}
          hint={t("tasks.rating.npcHint")}
          none={t("tasks.rating.noNpc")}
          options={byName(npcs)}
          value={value.npcId}
          onChange={(npcId) =>
            onChange(
              againstNpc(
                value,
                npcs.find(({ id }) => id === npcId),
              ),
            )
          }
        />
      )}
      <NumberField
        name="rating.initialCost"
        label={t("tasks.rating.initialCost")}
        value={value.initialCost}
        onChange={(initialCost) => onChange({ ...value, initialCost })}
      />
      <SelectField
        name="rating.retry"
        label={t("tasks.rating.retry")}
        options={RETRY_RULES.map((rule) => ({ value: rule, label: t(`tasks.rating.retries.${rule}`) }))}
        value={value.retry}
        onChange={(retry) => onChange({ ...value, retry })}
      />
      <Checkbox
        name="rating.sealed"
        label={t("tasks.rating.sealed")}
        hint={t("tasks.rating.sealedHint")}
        value={value.sealed}
        onChange={(sealed) => onChange(withSeal(value, sealed))}
      />
      <Checkbox
        name="rating.armed"
        label={t("tasks.rating.armed")}
        hint={t("tasks.rating.armedHint")}
        value={value.armed !== null}
        onChange={(ticked) => onChange({ ...value, armed: ticked ? BLANK_INTRUSION : null })}
      />
      {value.armed && (
        <IntrusionFields
          name="rating.armed"
          needsDifficulty={value.difficulty === 0}
          value={value.armed}
          onChange={(armed) => onChange({ ...value, armed })}
        />
      )}
    </>
  );
}
