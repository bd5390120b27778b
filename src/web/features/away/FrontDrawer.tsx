import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Front } from "../../../contract/story/scene.ts";
import { useTable } from "../../client/table.tsx";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { TextArea } from "../../ui/Field.tsx";
import { PictureField } from "../pictures/PictureField.tsx";

export function FrontDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const { header } = useTable("header").view;
  // An upload ends some time after it began, and must not undo what was typed meanwhile.
  const [changes, setChanges] = useState<Partial<Front>>({});
  const change = (more: Partial<Front>): void => setChanges((earlier) => ({ ...earlier, ...more }));
  const front: Front = { premise: "", coverId: null, ...header.front, ...changes };
  return (
    <CommandDrawer
      title={t("away.front.title")}
      subtitle={t("away.front.seenBy")}
      action={t("common.save")}
      onSend={(send) => send("set-front", front)}
      onClose={onClose}
    >
      <TextArea
        name="premise"
        label={t("away.front.premise")}
        hint={t("away.front.premiseHint")}
        value={front.premise}
        onChange={(premise) => change({ premise })}
      />
      <PictureField purpose="handout" value={front.coverId} onChange={(coverId) => change({ coverId })} />
      {front.coverId && (
        <Button look="quiet" icon={Trash2} onClick={() => change({ coverId: null })}>
          {t("away.front.removeCover")}
        </Button>
      )}
    </CommandDrawer>
  );
}
