import { Files } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PostAhead } from "../../../contract/ahead/ahead.ts";
import type { SceneView } from "../../../contract/game/views.ts";
import { useDraft } from "../../client/drafts/use-draft.ts";
import { useSending } from "../../client/drafts/use-sending.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { together } from "../../ui/problems.ts";
import { Prose } from "../story/prose/Prose.tsx";
import { PostForm } from "../story/writing/PostForm.tsx";
import type { PostDraft } from "../story/writing/use-post-draft.ts";
import { WhenChoice } from "../story/writing/WhenChoice.tsx";
import { useWaiting } from "../turns/use-waiting.tsx";

interface EditAheadProps {
  readonly scene: SceneView;
  readonly post: PostAhead;
  readonly onClose: () => void;
}

/** Closing it keeps the changes for next time. If the post goes out meanwhile, they can be saved as another. */
export function EditAhead({ scene, post, onClose }: EditAheadProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("postsAhead");
  const command = useCommand();
  const kept = useSending(useDraft<PostDraft>(view.id, `ahead.${post.id}`));
  const live = view.postsAhead.find(({ id }) => id === post.id);
  const saved = live ?? post;
  const draft = { ...saved, ...kept.value };
  const change = (changes: Partial<PostAhead>): void => kept.write({ ...saved, ...kept.latest(), ...changes });
  const { waitFor, line } = useWaiting(scene, draft, change);
  // In a fight or a hidden scene the form offers no choice, and whom it is to wait for stays as it was.
  const body = { ...draft, ...(line ? { waitFor } : {}), postId: live?.id ?? null };
  const submission = together(kept, command);
  const overtaken = draft.savedAt !== saved.savedAt && !submission.busy;
  const save = async (): Promise<void> => {
    if (await kept.send((key) => command.send("save-post-ahead", body, key))) onClose();
  };
  const attached = (
    <>
      {!live && <Notice icon={Files}>{t("ahead.post.gone")}</Notice>}
      {overtaken && (
        <Notice tone="waiting" icon={Files}>
          <p>{t("forms.draft.newer.text")}</p>
          <Prose document={saved.document} note={saved.note} />
          <Button onClick={() => change({ savedAt: saved.savedAt })}>{t("forms.draft.newer.keep")}</Button>
          <Button onClick={() => kept.write(null)}>{t("forms.draft.newer.take")}</Button>
        </Notice>
      )}
      {line}
      <WhenChoice scene={scene} value={draft.when} onChange={(when) => change({ when })} />
    </>
  );
  return (
    <Drawer title={t("ahead.post.edit")} onClose={onClose}>
      <PostForm
        {...submission}
        scene={scene}
        title={t("ahead.post.edit")}
        kept={{ ...kept, draft, change }}
        placeholder={t("story.placeholderGm")}
        attached={attached}
        action={t("common.save")}
        disabled={overtaken}
        onSend={save}
      />
    </Drawer>
  );
}
