import { Check, Upload, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Created } from "../../../contract/site/api.ts";
import { paths } from "../../client/paths.ts";
import { queryClient } from "../../client/query-client.ts";
import { LinkButton } from "../../ui/Button.tsx";
import { Drawer } from "../../ui/Drawer.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { useChooser } from "../../ui/use-chooser.tsx";
import { JobButton, useJob } from "./jobs/job.tsx";
import { importGame } from "./jobs/transfer.ts";

export function ImportDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const job = useJob<Created>();
  const { input, choose } = useChooser("file", ([file]) => file && send(file));

  function send(file: File): void {
    job.start((watch) =>
      importGame(file, watch, (stage, fraction) =>
        watch.report({ text: t(`archive.import.${stage}`), fraction }),
      ).finally(() => void queryClient.invalidateQueries({ queryKey: ["home"] })),
    );
  }

  return (
    <Drawer title={t("archive.import.title")} onClose={onClose}>
      {job.outcome ? (
        <>
          <Notice icon={Check}>{t("archive.import.done")}</Notice>
          <LinkButton look="primary" icon={UserPlus} href={paths.section(job.outcome.gameId, "players")}>
            {t("archive.import.invite")}
          </LinkButton>
        </>
      ) : (
        <>
          <p>{t("archive.import.text")}</p>
          {input}
          <JobButton job={job} icon={Upload} label={t("archive.import.choose")} onClick={choose} />
        </>
      )}
    </Drawer>
  );
}
