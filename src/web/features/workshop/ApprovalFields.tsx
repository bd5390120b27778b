import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ProjectCard } from "../../../contract/workshop/cards.ts";
import type { ProjectTerms } from "../../../contract/workshop/project.ts";
import { usualTerms } from "../../../referee/rolls/project.ts";
import { MAX_ITEM_LEVEL } from "../../../rules/index.ts";
import { StatChoice } from "../../kit/forms/choices.tsx";
import { wholeFaults } from "../../kit/forms/faults.ts";
import { type Bound, NumberField, SelectField, TextField } from "../../ui/Field.tsx";
import { Fold } from "../../ui/List.tsx";
import type { Problem } from "../../ui/problems.ts";
import { NeedsPreview } from "./needs.tsx";
import { draftOf, type TermsDraft, termsFaults, termsOf, UNITS } from "./terms-draft.ts";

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

/** The GM's side of a project's form. */
interface Approval {
  /** Null until the goal says enough to be rated. */
  readonly draft: TermsDraft | null;
  readonly change: (changes: Partial<TermsDraft>) => void;
  readonly note: string;
  readonly setNote: (note: string) => void;
  readonly check: () => Problem[];
  readonly body: { readonly terms: Partial<ProjectTerms>; readonly note: string };
}

export function isRatable(goal: ProjectCard["goal"]): boolean {
  return wholeFaults("level", goal.thing.level, 1, MAX_ITEM_LEVEL).length === 0;
}

/** What she has not touched follows the terms already `agreed`, or else the rules for the goal as it is typed. */
export function useApproval(goal: ProjectCard["goal"], agreed: ProjectTerms | null = null, noted = ""): Approval {
  const [changes, setChanges] = useState<Partial<TermsDraft>>({});
  const [note, setNote] = useState(noted);
  const draft = isRatable(goal) ? { ...draftOf(agreed ?? usualTerms(goal, changes.difficulty)), ...changes } : null;
  return {
    draft,
    change: (more) => setChanges({ ...changes, ...more }),
    note,
    setNote,
    check: () => (draft ? termsFaults(draft) : []),
    body: { terms: draft ? termsOf(draft) : {}, note },
  };
}
