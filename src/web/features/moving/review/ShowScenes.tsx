import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CommandInput } from "../../../../contract/game/commands.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { Confirm } from "../../../ui/Confirm.tsx";
import { JobProgress } from "../../archive/jobs/job.tsx";
import { useCommands } from "./use-commands.ts";

export function hiding(scenes: readonly SceneView[], hidden: boolean): CommandInput<"edit-scene">[] {
  return scenes.map((scene) => ({ sceneId: scene.id, scene: { ...scene, hidden } }));
}

/** What has been read cannot be hidden again, so it asks first. */
export function ShowScenes({ scenes, onClose }: { scenes: readonly SceneView[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { send, progress, problems } = useCommands();
  return (
    <Confirm
      question={t("moving.show.question", { count: scenes.length })}
      consequences={[t("moving.show.read"), t("moving.show.tagged"), t("moving.show.quiet")]}
      action={t("moving.show.action", { count: scenes.length })}
      icon={Eye}
      submission={{ busy: progress !== null, problems }}
      onConfirm={() => send("edit-scene", hiding(scenes, false), onClose)}
      onClose={onClose}
    >
      {progress && <JobProgress progress={progress} />}
    </Confirm>
  );
}
