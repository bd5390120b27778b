import { Check, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { PacksAdded } from "../../../contract/formats/packs.ts";
import { queryClient } from "../../client/query-client.ts";
import { request } from "../../client/request.ts";
import { Button } from "../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../ui/Drawer.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { useChooser } from "../../ui/use-chooser.tsx";
import { DropZone, useDroppedFiles } from "../archive/jobs/choose-files.tsx";
import { JobButton, JobProgress, patiently, useJob } from "../archive/jobs/job.tsx";
import { Preview } from "./Preview.tsx";
import { type Previewed, previewPacks } from "./send.ts";

export function PacksDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t, i18n } = useTranslation();
  const reading = useJob<Previewed>();
  const adding = useJob<PacksAdded>();
  const { input, choose } = useChooser("files", send);
  const preview = reading.outcome;

  function send(files: readonly File[]): void {
    if (adding.progress) return;
    adding.cancel();
    reading.start((watch) =>
      previewPacks(files, i18n.language === "es" ? "es" : "en", watch, (stage, fraction) =>
        watch.report({ text: t(`packs.${stage}`), fraction }),
      ),
    );
  }
  useDroppedFiles(send);

  function confirm(importId: string): void {
    adding.start((watch) => {
      watch.report({ text: t("packs.adding") });
      return patiently(watch, () => request<PacksAdded>("POST", `/library/imports/${importId}/confirm`)).finally(
        () => void queryClient.invalidateQueries({ queryKey: ["library"] }),
      );
    });
  }

  return (
    <Drawer title={t("packs.title")} onClose={onClose}>
      {input}
      {adding.outcome ? (
        <>
          <Notice icon={Check}>{t("packs.done")}</Notice>
          <Button look="primary" onClick={onClose}>
            {t("packs.see")}
          </Button>
        </>
      ) : preview ? (
        <>
          <Preview preview={preview} />
          <Problems problems={adding.problems} />
          <DrawerActions>
            {adding.progress ? (
              <div className="stack">
                <JobProgress progress={adding.progress} />
              </div>
            ) : (
              <>
                <Button onClick={choose}>{t("packs.again")}</Button>
                {preview.fresh > 0 && (
                  <Button look="primary" onClick={() => confirm(preview.importId)}>
                    {t("packs.confirm", { count: preview.fresh })}
                  </Button>
                )}
              </>
            )}
          </DrawerActions>
        </>
      ) : (
        <DropZone>
          <p>{t("packs.text")}</p>
          <JobButton job={reading} icon={Upload} label={t("packs.choose")} onClick={choose} />
        </DropZone>
      )}
    </Drawer>
  );
}
