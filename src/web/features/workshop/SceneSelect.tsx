import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { byName, SelectField } from "../../ui/Field.tsx";

interface SceneSelectProps {
  readonly scenes: readonly SceneView[];
  readonly value: string;
  readonly onChange: (sceneId: string) => void;
}

/** Fills a command's `sceneId`, if there is a choice. */
export function SceneSelect({ scenes, ...field }: SceneSelectProps): ReactNode {
  const { t } = useTranslation();
  const options = byName(scenes);
  return scenes.length > 1 && <SelectField name="sceneId" label={t("workshop.scene")} options={options} {...field} />;
}
