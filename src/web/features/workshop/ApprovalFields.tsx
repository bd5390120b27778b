import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ProjectCard } from "../../../contract/workshop/cards.ts";
import { StatChoice } from "../../kit/forms/StatChoice.tsx";
import type { Bound } from "../../ui/binder.ts";
import { NumberField, SelectField, TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/Form.tsx";
import { NeedsPreview } from "./NeedsPreview.tsx";
import { type TermsDraft, termsFaults, termsOf, UNITS } from "./terms-draft.ts";
import type { Approval } from "./use-approval.ts";

const SKILLS = [null, "trained", "specialized"] as const;

interface ApprovalFieldsProps {
  readonly project: Pick<ProjectCard, "characterId" | "goal" | "attempts">;
  readonly approval: Approval;
}

/** craft.requirements: all that the GM may ask of a project. */
export function ApprovalFields({ project, approval }: ApprovalFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { draft, change, note, setNote } = approval;
  if (!draft) return null;
  const { time } = draft;
  const bind = <Key extends keyof TermsDraft>(key: Key): Bound<TermsDraft[Key]> => ({
    name: `terms.${key}`,
    value: draft[key],
    onChange: (value) => change({ [key]: value }),
  });
  const complete = termsFaults(draft).length === 0 && !Number.isNaN(draft.difficulty) && time.amount >= 0;
  return (
    <>
      <div className="columns">
        <NumberField {...bind("difficulty")} label={t("workshop.terms.difficulty")} />
        <NumberField {...bind("xp")} label={t("workshop.terms.xp")} />
      </div>
      <div className="columns">
        <NumberField
          name="terms.minutes"
          label={t("workshop.terms.time")}
          value={time.amount}
          onChange={(amount) => change({ time: { ...time, amount } })}
        />
        <SelectField
          name="unit"
          label={t("workshop.terms.unit")}
          options={UNITS.map((value) => ({ value, label: t(`workshop.unit.${value}`) }))}
          value={time.unit}
          onChange={(unit) => change({ time: { ...time, unit } })}
        />
      </div>
      {complete && <NeedsPreview project={project} terms={termsOf(draft)} />}
      <Fold label={t("workshop.terms.conditions")}>
        <TextField {...bind("materials")} label={t("workshop.terms.materials")} hint={t("workshop.terms.levels")} />
        <TextField {...bind("retryMaterials")} label={t("workshop.terms.retryMaterials")} />
        <SelectField
          {...bind("skill")}
          label={t("workshop.terms.skill")}
          options={SKILLS.map((value) => ({
            value,
            label: value ? t(`words.skill.${value}`) : t("workshop.terms.anySkill"),
          }))}
        />
        <TextField {...bind("tools")} label={t("workshop.terms.tools")} hint={t("workshop.terms.toolsHint")} />
        <StatChoice {...bind("stat")} />
        <TextField name="note" label={t("workshop.terms.note")} value={note} onChange={setNote} />
      </Fold>
    </>
  );
}
