import { Drama, Lock } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { LIMITS } from "../../../../contract/common/limits.ts";
import type { Audience } from "../../../../contract/common/primitives.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import type { Voice } from "../../../../contract/site/moving.ts";
import { AudiencePicker } from "../../../kit/forms/AudiencePicker.tsx";
import { Checkbox } from "../../../ui/Field.tsx";
import { FormDrawer } from "../../../ui/FormDrawer.tsx";
import { JobProgress } from "../../archive/jobs/job.tsx";
import type { PostView } from "../../story/posts/PostBody.tsx";
import { VoicePicker } from "../VoicePicker.tsx";
import { hasSecretTag } from "./sift.ts";
import { useCommands } from "./use-commands.ts";

interface SelectionProps {
  readonly posts: readonly PostView[];
  readonly onDone: () => void;
  readonly onClose: () => void;
}

export function ReadersDrawer({ scene, posts, onDone, onClose }: SelectionProps & { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { send, progress, problems } = useCommands();
  const [audience, setAudience] = useState<Audience>([]);
  const [withSpeakers, setWithSpeakers] = useState(true);
  const [withTagged, setWithTagged] = useState(false);
  const untagged = useMemo(() => posts.filter((post) => !hasSecretTag(post)), [posts]);
  // Ticking a whole page must not give away a secret that she has not noticed. One post alone she has looked at.
  const asks = audience === "everyone" || (audience.length > 0 && posts.length > 1);
  const tagged = asks ? posts.length - untagged.length : 0;
  const ids = (tagged > 0 && !withTagged ? untagged : posts).map(({ id }) => id);
  const batches = Array.from({ length: Math.ceil(ids.length / LIMITS.postsAtOnce) }, (_, batch) =>
    ids.slice(batch * LIMITS.postsAtOnce, (batch + 1) * LIMITS.postsAtOnce),
  );
  return (
    <FormDrawer
      title={t("moving.review.readers")}
      action={t("moving.review.apply", { count: ids.length })}
      icon={Lock}
      busy={progress !== null}
      disabled={ids.length === 0}
      problems={problems}
      onSubmit={() =>
        send(
          "set-readers",
          batches.map((entryIds) => ({ entryIds, audience, withSpeakers })),
          onDone,
        )
      }
      onClose={onClose}
    >
      <AudiencePicker scene={scene} value={audience} onChange={setAudience} />
      {audience !== "everyone" && (
        <Checkbox
          name="withSpeakers"
          label={t("moving.review.withSpeakers")}
          value={withSpeakers}
          onChange={setWithSpeakers}
        />
      )}
      {tagged > 0 && (
        <Checkbox
          name="withTagged"
          label={t("moving.review.tagged", { count: tagged })}
          value={withTagged}
          onChange={setWithTagged}
        />
      )}
      {progress && <JobProgress progress={progress} />}
    </FormDrawer>
  );
}

/** For an author who was taken for someone else, or whose character has since come to the game. */
export function SpeakersDrawer({ posts, onDone, onClose }: SelectionProps): ReactNode {
  const { t } = useTranslation();
  const { send, progress, problems } = useCommands();
  const [voice, setVoice] = useState<Voice | null>(null);
  const speaker = voice?.kind === "new-npc" ? null : voice;
  return (
    <FormDrawer
      title={t("moving.review.speaker")}
      action={t("moving.review.apply", { count: posts.length })}
      icon={Drama}
      busy={progress !== null}
      disabled={!speaker}
      problems={problems}
      onSubmit={() =>
        speaker &&
        send(
          "change-speaker",
          posts.map(({ id }) => ({ entryId: id, speaker })),
          onDone,
        )
      }
      onClose={onClose}
    >
      <VoicePicker value={voice} onChange={setVoice} />
      {progress && <JobProgress progress={progress} />}
    </FormDrawer>
  );
}
