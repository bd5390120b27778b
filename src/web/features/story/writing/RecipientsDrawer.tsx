import { UserMinus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import { nameOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { CommandDrawer } from "../../../kit/forms/CommandDrawer.tsx";
import { Pill } from "../../../ui/Chip.tsx";
import { Group } from "../../../ui/Choice.tsx";

interface RecipientsDrawerProps {
  readonly post: EntryOf<"post">;
  readonly readerIds: readonly string[];
  readonly onClose: () => void;
}

/** Takes a reader off a whisper that is already sent. */
export function RecipientsDrawer({ post, readerIds, onClose }: RecipientsDrawerProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("members", "characters");
  const [readerId, setReaderId] = useState(readerIds.length === 1 ? readerIds[0] : undefined);
  return (
    <CommandDrawer
      title={t("forms.draft.unsend.title")}
      action={t("common.remove")}
      icon={UserMinus}
      disabled={!readerId}
      onSend={(send) => send("remove-recipient", { entryId: post.id, readerId: readerId ?? "" })}
      onClose={onClose}
    >
      <Group name="readerId" label={t("story.recipients")} hint={t("forms.draft.unsend.hint")}>
        <div className="row">
          {readerIds.map((id) => (
            <Pill key={id} pressed={id === readerId} onClick={() => setReaderId(id)}>
              {nameOf(view, id)}
            </Pill>
          ))}
        </div>
      </Group>
    </CommandDrawer>
  );
}
