import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { CommandDrawer } from "../../kit/forms/CommandDrawer.tsx";
import { Button } from "../../ui/Button.tsx";
import { PictureField } from "./PictureField.tsx";
import type { Holder } from "./pictures.tsx";

export function PortraitDrawer({ holder, onClose }: { holder: Holder; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [pictureId, setPictureId] = useState(holder.portraitId);
  return (
    <CommandDrawer
      title={t("pictures.portraitOf", { name: holder.name })}
      action={t("common.save")}
      disabled={pictureId === holder.portraitId}
      onSend={(send) => send("set-portrait", { holderId: holder.id, pictureId })}
      onClose={onClose}
    >
      <PictureField purpose="portrait" value={pictureId} onChange={setPictureId} />
      {pictureId && (
        <Button look="quiet" icon={Trash2} onClick={() => setPictureId(null)}>
          {t("common.remove")}
        </Button>
      )}
    </CommandDrawer>
  );
}
