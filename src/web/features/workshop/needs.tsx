import type { ReactNode } from "react";
import type { ItemView } from "../../../contract/items/item.ts";
import type { ProjectCard } from "../../../contract/workshop/cards.ts";
import type { ProjectTerms } from "../../../contract/workshop/project.ts";
import { pickMaterials } from "../../../referee/rolls/project.ts";
import { useGame } from "../../client/table.tsx";
import { type Step, Steps, when } from "../../kit/entries/Steps.tsx";
import { useWording, type Wording } from "../../kit/entries/wording.ts";
import { Group } from "../../ui/Choice.tsx";

/** With null `minutes`, the GM has yet to set the time. */
export type Terms = Omit<ProjectTerms, "minutes"> & { readonly minutes: number | null };

/** What a project's next attempt asks. With its maker's `items`, also which materials are carried and which are not. */
export function needs(
  { goal, attempts }: Pick<ProjectCard, "goal" | "attempts">,
  terms: Terms,
  items: readonly ItemView[] | null,
  wording: Wording,
): Step[] {
  const { t, time } = wording;
  const { difficulty, minutes, xp, skill, tools } = terms;
  return [
    {
      rule: goal.work === "tinker" ? "craft.tinker" : "craft.difficulty",
      text: t("workshop.needs.difficulty", { stat: t(`words.stat.${terms.stat}`), difficulty }),
    },
    ...materialSteps(attempts > 0 ? terms.retryMaterials : terms.materials, items, wording),
    { rule: "craft.time", text: minutes === null ? t("workshop.needs.noTime") : time(minutes) },
    ...when(xp > 0, { rule: "craft.xp", text: t("workshop.needs.xp", { xp }) }),
    ...(skill ? [{ rule: "craft.requirements", text: t(`workshop.needs.skill.${skill}`) } as const] : []),
    ...when(tools !== "", { rule: "craft.requirements", text: t("workshop.needs.tools", { tools }) }),
    ...when(attempts > 0, { rule: "craft.failure", text: t("workshop.needs.effort") }),
  ];
}

function materialSteps(levels: readonly number[], items: readonly ItemView[] | null, { t, list }: Wording): Step[] {
  const rule = "craft.materials";
  const named = (some: readonly unknown[]): { levels: string } => ({ levels: list(some.map(String)) });
  if (!items) return when(levels.length > 0, { rule, text: t("workshop.needs.materials", named(levels)) });
  const { picked, missing } = pickMaterials(items, levels);
  const carried = picked.map(({ known }) => known?.level);
  return [
    ...when(carried.length > 0, { rule, tone: "accent", text: t("workshop.needs.carried", named(carried)) }),
    ...when(missing.length > 0, { rule, tone: "waiting", text: t("workshop.needs.missing", named(missing)) }),
  ];
}

interface NeedsPreviewProps {
  readonly project: Pick<ProjectCard, "characterId" | "goal" | "attempts">;
  readonly terms: Terms;
}

/** In a form, what the project would take as it now stands. */
export function NeedsPreview({ project, terms }: NeedsPreviewProps): ReactNode {
  const wording = useWording();
  const items = useGame(({ view }) => view.characters.find(({ id }) => id === project.characterId)?.items ?? null);
  return (
    <Group name="needs" label={wording.t("workshop.needs.title")} eyebrow>
      <div className="row" aria-live="polite">
        <Steps steps={needs(project, terms, items, wording)} />
      </div>
    </Group>
  );
}
