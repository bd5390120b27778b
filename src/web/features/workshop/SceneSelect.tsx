import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { GameView, SceneView } from "../../../contract/game/views.ts";
import { castOf } from "../../client/people.ts";
import { openScenes } from "../../client/scenes.ts";
import { SelectField } from "../../ui/Field.tsx";

/** Where a character can work, the newest scene first. */
export function scenesOf(view: GameView, characterId: string): SceneView[] {
  return openScenes(view)
    .filter((scene) => !scene.hidden && castOf(view, scene).some(({ id }) => id === characterId))
    .toReversed();
}

interface SceneSelectProps {
  readonly scenes: readonly SceneView[];
  readonly value: string;
  readonly onChange: (sceneId: string) => void;
}

/** Fills a command's `sceneId`, if there is a choice. */
export function SceneSelect({ scenes, ...field }: SceneSelectProps): ReactNode {
  const { t } = useTranslation();
  const options = scenes.map(({ id, name }) => ({ value: id, label: name }));
  return scenes.length > 1 && <SelectField name="sceneId" label={t("workshop.scene")} options={options} {...field} />;
}
