import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { likeliestFirst, scenesOpenTo } from "../../../referee/options/scenes.ts";
import { itemName, knownOf } from "../../../referee/rolls/items.ts";
import { type Approved, atWork, levelsNeeded, obstacles, pickMaterials } from "../../../referee/rolls/project.ts";
import type { CharacterWithSheet } from "../../client/people.ts";
import { useTable } from "../../client/table.tsx";
import { useRoller } from "../../kit/forms/acting.tsx";
import { useSettled } from "../../kit/forms/CommandDrawer.tsx";
import { CommitmentDrawer } from "../../kit/rolls/CommitmentDrawer.tsx";
import { Pill } from "../../ui/Chip.tsx";
import { Group } from "../../ui/Choice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { SceneSelect } from "./fields.tsx";
import { NeedsPreview } from "./needs.tsx";
import type { ProjectDrawerProps } from "./ProjectControls.tsx";

interface WorkDrawerProps extends ProjectDrawerProps {
  readonly project: Approved;
  readonly character: CharacterWithSheet;
}

/** An attempt at a project. craft.failure: any after the first is a retry, and starts with a level of Effort. */
export function WorkDrawer({ decision, project, character, onClose }: WorkDrawerProps): ReactNode {
  const { t } = useTranslation();
  const scenes = likeliestFirst(scenesOpenTo(useTable("scenes").view.scenes, character.id));
  const usual = scenes.find(({ id }) => id === project.sceneId) ?? scenes[0];
  const [sceneId, setSceneId] = useState(usual?.id ?? project.sceneId);
  const [preferred, setPreferred] = useState<readonly string[]>([]);
  const roller = useRoller(character, sceneId);
  const settled = useSettled(decision);

  const items = roller.character.items ?? [];
  const levels = levelsNeeded(project);
  const materialIds = pickMaterials(items, levels, preferred).picked.map(({ id }) => id);
  const fitting = items.filter((item) => pickMaterials([item], levels).picked.length > 0);
  const problems = settled ? [] : obstacles(roller, project);
  return (
    <CommitmentDrawer
      title={t(`cards.project.title.${project.goal.work}`, { title: project.goal.thing.name })}
      subtitle={t("workshop.workAbout")}
      roller={atWork(roller, project)}
      roll={{ kind: "craft", project }}
      start={{ effort: project.attempts > 0 ? 1 : 0 }}
      settled={settled}
      missing={problems.length > 0 ? t("commitment.notYet") : undefined}
      options={<SceneSelect scenes={scenes} value={sceneId} onChange={setSceneId} />}
      onCommit={(send, { commitment, team }) =>
        send("work-project", { decisionId: decision.id, sceneId, materialIds, commitment, team })
      }
      onClose={onClose}
    >
      <Problems problems={problems} />
      <NeedsPreview project={project} terms={project.terms} />
      {fitting.some(({ id }) => !materialIds.includes(id)) && (
        <Group name="materialIds" label={t("workshop.whichMaterials")} eyebrow>
          <div className="row">
            {fitting.map((item) => (
              <Pill key={item.id} pressed={materialIds.includes(item.id)} onClick={() => prefer(item.id)}>
                {t("workshop.levelled", { kind: itemName(item), level: knownOf(item)?.level ?? "" })}
              </Pill>
            ))}
          </div>
        </Group>
      )}
    </CommitmentDrawer>
  );

  /** In place of one of the same level. */
  function prefer(itemId: string): void {
    const levelOf = (id: string): number | undefined => items.find((item) => item.id === id)?.known?.level;
    const replaced = materialIds.find((id) => levelOf(id) === levelOf(itemId));
    setPreferred([itemId, ...materialIds.filter((id) => id !== replaced)]);
  }
}
