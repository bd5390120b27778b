import { Files } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import { same } from "../../../../referee/text/same.ts";
import type { Text } from "../../../client/drafts/text.ts";
import { useDraft } from "../../../client/drafts/use-draft.ts";
import { useSending } from "../../../client/drafts/use-sending.ts";
import { request } from "../../../client/request.ts";
import { useCommand, useTable } from "../../../client/table.tsx";
import { useLiveEntry } from "../../../client/use-live-entry.ts";
import { DraftNotice } from "../../../kit/forms/DraftNotice.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Drawer } from "../../../ui/Drawer.tsx";
import { Notice } from "../../../ui/Notice.tsx";
import { together } from "../../../ui/problems.ts";
import { Prose } from "../prose/Prose.tsx";
import { TextFields } from "./TextFields.tsx";
import styles from "./Writing.module.css";

type Post = EntryOf<"post">;

interface Edit extends Text {
  /** Of the version that it was typed over. */
  readonly editedAt: number | null;
}

function editOf({ document, note, editedAt }: Edit): Edit {
  return { document, note, editedAt };
}

/** Closing it keeps the changes for next time; only "discard" drops them. */
export function EditPost({ post: first, onClose }: { post: Post; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes");
  const command = useCommand();
  const live = useLiveEntry(first);
  const [fetched, setFetched] = useState(first);
  const post = (fetched.editedAt ?? 0) > (live.editedAt ?? 0) ? fetched : live;
  const draft = useSending(useDraft<Edit>(view.id, `edit.${post.id}`));
  const edit = draft.value ?? editOf(post);
  const submission = together(draft, command);
  const unchanged = same([edit.document, edit.note], [post.document, post.note]);
  const overtaken = edit.editedAt !== post.editedAt && !unchanged && !submission.busy;

  async function save(): Promise<void> {
    if (await draft.send((key) => command.send("edit-post", { entryId: post.id, ...edit }, key))) return onClose();
    // A page without its stream learns of a newer edit only by being refused.
    await request<Post>("GET", `/games/${view.id}/entries/${post.id}`).then(setFetched, () => undefined);
  }

  const notices = (
    <>
      <DraftNotice draft={draft}>{({ document, note }) => <Prose document={document} note={note} />}</DraftNotice>
      {overtaken && (
        <Notice tone="waiting" icon={Files}>
          <p>{t("forms.draft.newer.text")}</p>
          <Prose document={post.document} note={post.note} />
          <Button onClick={() => draft.write({ ...edit, editedAt: post.editedAt })}>
            {t("forms.draft.newer.keep")}
          </Button>
          <Button onClick={() => draft.write(null)}>{t("forms.draft.newer.take")}</Button>
        </Notice>
      )}
    </>
  );
  return (
    <Drawer title={t("story.editTitle")} subtitle={t("story.editHint")} onClose={onClose}>
      <div className={styles.editing}>
        <TextFields
          {...submission}
          text={edit}
          readers={
            post.audience === "everyone"
              ? (view.scenes.find(({ id }) => id === post.sceneId)?.cast ?? "everyone")
              : post.audience
          }
          placeholder={t("story.placeholder")}
          attached={notices}
          onChange={(change) => draft.write({ ...(draft.latest() ?? edit), ...change })}
        >
          <Button
            onClick={() => {
              draft.write(null);
              onClose();
            }}
          >
            {t("forms.draft.discard")}
          </Button>
          <Button look="primary" busy={submission.busy} disabled={overtaken} onClick={save}>
            {t("common.save")}
          </Button>
        </TextFields>
      </div>
    </Drawer>
  );
}
