import { CircleAlert, EyeOff, FolderOpen, Upload } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Unreadable } from "../../../contract/site/moving.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { Button, LinkButton } from "../../ui/Button.tsx";
import { Fold, Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { reveal } from "../../ui/ProblemText.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { useChooser } from "../../ui/use-chooser.tsx";
import { DropZone, pathOf, useDroppedFiles } from "../archive/jobs/choose-files.tsx";
import { JobButton, useJob } from "../archive/jobs/job.tsx";
import styles from "./Moving.module.css";
import { type Previewed, previewStory } from "./send.ts";

const SOURCES = ["umbria", "discord", "other"] as const;

/** The first step: which files, and how to come by them. */
export function Files({ onRead }: { onRead: (preview: Previewed) => void }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("scenes");
  const reading = useJob<Unreadable | null>();
  const [sent, setSent] = useState<readonly File[]>([]);
  const [files, folder] = [useChooser("files", send), useChooser("folder", send)];
  useDroppedFiles(send);

  function send(chosen: readonly File[]): void {
    setSent(chosen);
    reading.start(async (watch) => {
      const read = await previewStory(view.id, chosen, watch, (stage, fraction) =>
        watch.report({ text: t(`moving.files.${stage}`), fraction }),
      );
      if ("unreadable" in read) return read;
      onRead(read);
      return null;
    });
  }

  const refused = reading.outcome?.unreadable;
  const rest = sent.filter((file) => pathOf(file) !== refused?.file);
  const hidden = view.scenes.filter((scene) => scene.imported && scene.hidden).length;
  return (
    <Screen title={t("frame.pages.moving")} subtitle={t("moving.step", { step: 1 })} back={paths.game(view.id)}>
      {view.scenes.some(({ imported }) => imported) && (
        <LinkButton icon={EyeOff} href={paths.section(view.id, "imported")}>
          {t("moving.files.imported", { count: hidden })}
        </LinkButton>
      )}
      <DropZone>
        <p>{t("moving.files.text")}</p>
        {files.input}
        {folder.input}
        {refused && (
          <div ref={reveal}>
            <Notice tone="waiting" icon={CircleAlert}>
              <p>
                {refused.file !== null && <b>{refused.file}: </b>}
                {t(`storyFiles.refused.${refused.reason}`, { ...refused.params, defaultValue: refused.reason })}
              </p>
              <p>{t("moving.files.nothing")}</p>
              {rest.length > 0 && rest.length < sent.length && (
                <Button onClick={() => send(rest)}>{t("moving.files.without")}</Button>
              )}
            </Notice>
          </div>
        )}
        <JobButton job={reading} icon={Upload} label={t("moving.files.choose")} onClick={files.choose} />
        {!reading.progress && (
          <Button icon={FolderOpen} onClick={folder.choose}>
            {t("moving.files.folder")}
          </Button>
        )}
        <p className="soft">{t("moving.files.again")}</p>
      </DropZone>
      <Section title={t("moving.how.title")}>
        <p className="soft">{t("moving.how.untried")}</p>
        <div>
          {SOURCES.map((source) => (
            <Fold key={source} label={t(`moving.how.${source}.title`)}>
              <p>{t(`moving.how.${source}.text`)}</p>
              {source === "other" ? (
                <pre className={styles.example}>{EXAMPLE}</pre>
              ) : (
                <p>{t(`moving.how.${source}.after`)}</p>
              )}
            </Fold>
          ))}
        </div>
      </Section>
    </Screen>
  );
}

const EXAMPLE = JSON.stringify(
  { scenes: [{ name: "…", posts: [{ author: "…", at: "2024-03-07T21:05:00+01:00", text: "…" }] }] },
  null,
  1,
);
