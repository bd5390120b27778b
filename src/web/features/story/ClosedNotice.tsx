import { Archive, BookCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../../contract/game/views.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";

/** The foot of a scene that can only be read. */
export function ClosedNotice({ scene: { id, status } }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { gm } = useTable();
  const { send, busy, problems } = useCommand();
  const archived = status === "archived";
  return (
    <>
      <Notice icon={archived ? Archive : BookCheck}>
        {t(archived ? "finding.scenes.isArchived" : "finding.scenes.isClosed")}
      </Notice>
      <Problems problems={problems} />
      {gm && (
        <Button busy={busy} onClick={() => send("set-scene-status", { sceneId: id, status: "open" })}>
          {t("finding.scenes.reopen")}
        </Button>
      )}
    </>
  );
}
