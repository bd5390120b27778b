import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../contract/entries.ts";
import { useTable } from "../game/table.tsx";
import { useCommand } from "../game/use-command.ts";
import { Button } from "../ui/Button.tsx";
import { Drawer } from "../ui/Drawer.tsx";
import { draftSlot, type Text, useDraft } from "./draft.ts";
import { TextFields } from "./TextFields.tsx";
import styles from "./Writing.module.css";

/** Closing it keeps the changes for next time; only "discard" drops them. */
export function EditPost({ post, onClose }: { post: EntryOf<"post">; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable();
  const { send, ...submission } = useCommand();
  // Changes to an earlier version are not offered over a later one.
  const slot = draftSlot(view.me.id, `${post.id}.${post.editedAt}`);
  const { draft, key, change, discard } = useDraft<Text>(slot, { document: post.document, note: post.note });
  const end = (): void => {
    discard();
    onClose();
  };
  return (
    <Drawer title={t("writing.editTitle")} subtitle={t("writing.editHint")} onClose={onClose}>
      <div className={styles.editing}>
        <TextFields {...submission} text={draft} placeholder={t("writing.placeholder")} onChange={change}>
          <Button onClick={end}>{t("writing.discard")}</Button>
          <Button
            look="primary"
            busy={submission.busy}
            onClick={async () => (await send("edit-post", { entryId: post.id, ...draft }, key)) && end()}
          >
            {t("common.save")}
          </Button>
        </TextFields>
      </div>
    </Drawer>
  );
}
