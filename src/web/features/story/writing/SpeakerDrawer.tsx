import { Drama } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Group } from "../../../ui/Choice.tsx";
import { speakerId, useVoices } from "./use-post-draft.ts";

interface SpeakerDrawerProps {
  readonly post: EntryOf<"post">;
  readonly scene: SceneView;
  readonly onClose: () => void;
}

/** Puts a post that is already sent in another of its author's voices. */
export function SpeakerDrawer({ post, scene, onClose }: SpeakerDrawerProps): ReactNode {
  const { t } = useTranslation();
  const voices = useVoices(scene);
  const currentId = post.speaker.id ?? post.speaker.kind;
  const [chosenId, setChosenId] = useState(currentId);
  const others = voices.filter(({ speaker }) => speakerId(speaker) !== currentId);
  const chosen = others.find(({ speaker }) => speakerId(speaker) === chosenId);
  return (
    <CommandDrawer
      title={t("story.post.speaker.title")}
      action={t("story.post.speaker.action")}
      icon={Drama}
      disabled={!chosen}
      onSend={async (send) => (chosen ? send("change-speaker", { entryId: post.id, speaker: chosen.speaker }) : null)}
      onClose={onClose}
    >
      <Group
        name="speaker"
        label={t("story.speaker")}
        hint={t(others.length > 0 ? "story.post.speaker.hint" : "story.post.speaker.none")}
      >
        <div className="row">
          {voices.map(({ speaker, name }) => {
            const id = speakerId(speaker);
            return (
              <Pill key={id} pressed={id === chosenId} onClick={() => setChosenId(id)}>
                {name}
              </Pill>
            );
          })}
        </div>
      </Group>
    </CommandDrawer>
  );
}
