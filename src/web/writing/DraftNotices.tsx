import { Files } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Prose } from "../scene/Prose.tsx";
import { Button } from "../ui/Button.tsx";
import { Drawer, DrawerActions } from "../ui/Drawer.tsx";
import { Notice } from "../ui/Notice.tsx";
import { isBlank } from "./draft.ts";
import { useRecipientsText } from "./readers.ts";
import type { Synced } from "./use-server-draft.ts";

/** Says so when the server does not have this draft: it is out of reach, or holds another. */
export function DraftNotices({ kept: { draft, rival, choose, deviceOnly } }: { kept: Synced }): ReactNode {
  const { t } = useTranslation();
  const recipientsText = useRecipientsText();
  const [comparing, setComparing] = useState(false);
  if (!rival) return deviceOnly && !isBlank(draft) && <p className="soft">{t("writing.deviceOnly")}</p>;

  const pick = (winner: "mine" | "rival") => (): void => {
    setComparing(false);
    choose(winner);
  };
  return (
    <>
      <Notice tone="waiting" icon={Files}>
        <p>{t("writing.rival.found")}</p>
        <Button onClick={() => setComparing(true)}>{t("writing.rival.see")}</Button>
      </Notice>
      {comparing && (
        <Drawer
          title={t("writing.rival.title")}
          subtitle={t("writing.to", { readers: recipientsText(rival.draft.audience).to })}
          onClose={() => setComparing(false)}
        >
          <Prose document={rival.draft.document} note={rival.draft.note} />
          <p className="soft">{t("writing.rival.hint")}</p>
          <DrawerActions>
            <Button onClick={pick("mine")}>{t("writing.rival.keep")}</Button>
            <Button onClick={pick("rival")}>{t("writing.rival.take")}</Button>
          </DrawerActions>
        </Drawer>
      )}
    </>
  );
}
