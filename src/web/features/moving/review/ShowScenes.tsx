import { useQuery } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { CommandInput } from "../../../../contract/game/commands.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import type { Speakers } from "../../../../contract/site/moving.ts";
import { request } from "../../../client/request.ts";
import { useTable } from "../../../client/table.tsx";
import { Confirm } from "../../../ui/Confirm.tsx";
import { Checkbox } from "../../../ui/Field.tsx";
import { useFormat } from "../../../ui/format.ts";
import { Loaded } from "../../../ui/States.tsx";
import { JobProgress } from "../../archive/jobs/job.tsx";
import { useCommands } from "./use-commands.ts";

export function hiding(scenes: readonly SceneView[], hidden: boolean): CommandInput<"edit-scene">[] {
  return scenes.map((scene) => ({ sceneId: scene.id, scene: { ...scene, hidden } }));
}

/** What has been read cannot be hidden again, so it asks first. */
export function ShowScenes({ scenes, onClose }: { scenes: readonly SceneView[]; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { list } = useFormat();
  const { id: gameId } = useTable().view;
  const sceneIds = scenes.map(({ id }) => id);
  const [withSpeakers, setWithSpeakers] = useState(false);
  const [introducing, showing] = [useCommands(), useCommands()];
  const progress = showing.progress ?? introducing.progress;
  const query = useQuery({
    queryKey: ["speakers", gameId, sceneIds],
    queryFn: () => request<Speakers>("POST", `/games/${gameId}/stories/speakers`, { sceneIds }),
    // The scenes grow fewer as they are shown.
    enabled: !showing.progress,
    gcTime: 0,
  });

  /** The speakers go first, since this drawer closes with the last hidden scene. */
  function show(): void {
    const speakers = withSpeakers ? (query.data?.speakers ?? []) : [];
    const edits = speakers.map(({ id }) => ({ npcId: id, changes: { known: true } }));
    introducing.send("edit-npc", edits, () => showing.send("edit-scene", hiding(scenes, false), onClose));
  }

  return (
    <Confirm
      question={t("moving.show.question", { count: scenes.length })}
      consequences={[t("moving.show.read"), t("moving.show.tagged"), t("moving.show.quiet")]}
      action={t("moving.show.action", { count: scenes.length })}
      icon={Eye}
      submission={{ busy: progress !== null, problems: [...introducing.problems, ...showing.problems] }}
      onConfirm={show}
      onClose={onClose}
    >
      {progress ? (
        <JobProgress progress={progress} />
      ) : (
        <Loaded query={query}>
          {({ speakers }) =>
            speakers.length > 0 && (
              <Checkbox
                name="speakers"
                label={t("moving.show.speakers", { count: speakers.length })}
                hint={t("moving.show.speakersHint", { names: list(speakers.map(({ name }) => name)) })}
                value={withSpeakers}
                onChange={setWithSpeakers}
              />
            )
          }
        </Loaded>
      )}
    </Confirm>
  );
}
