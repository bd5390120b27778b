import type { ReactNode } from "react";
import type { ProjectCard } from "../../../contract/workshop/cards.ts";
import { useTable } from "../../client/table.tsx";
import { Steps } from "../../kit/entries/Steps.tsx";
import { useWording } from "../../kit/entries/wording.ts";
import { Group } from "../../ui/Choice.tsx";
import { needs, type Terms } from "./needs.ts";

interface NeedsPreviewProps {
  readonly project: Pick<ProjectCard, "characterId" | "goal" | "attempts">;
  readonly terms: Terms;
}

/** In a form, what the project would take as it now stands. */
export function NeedsPreview({ project, terms }: NeedsPreviewProps): ReactNode {
  const wording = useWording();
  const items = useTable().view.characters.find(({ id }) => id === project.characterId)?.items ?? null;
  return (
    <Group name="needs" label={wording.t("workshop.needs.title")} eyebrow>
      <div className="row" aria-live="polite">
        <Steps steps={needs(project, terms, items, wording)} />
      </div>
    </Group>
  );
}
