import { BookOpen, Check, Download, Lock, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { MEGABYTE } from "../../../contract/common/limits.ts";
import { paths } from "../../client/paths.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { useKinds } from "../../kit/entries/kinds.ts";
import { useFormat } from "../../ui/format.ts";
import { Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { ReadingChoice } from "../story/folds/ReadingChoice.tsx";
import { useReading } from "../story/folds/reading.ts";
import { makeBook } from "./book/make-book.tsx";
import { JobButton, useJob, type Watch } from "./jobs/job.tsx";
import { download, save } from "./jobs/transfer.ts";

export function ExportScreen(): ReactNode {
  const { t, i18n } = useTranslation();
  const { number } = useFormat();
  const kinds = useKinds();
  const reading = useReading();
  const table = useWholeTable();
  const { view, gm } = table;

  function wholeGame({ signal, report }: Watch): Promise<Blob> {
    const received = (bytes: number): void =>
      report({ text: t("archive.game.progress", { megabytes: number(Math.round((10 * bytes) / MEGABYTE) / 10) }) });
    received(0);
    return download(`/api/games/${view.id}/export`, signal, received);
  }

  return (
    <Screen title={t("frame.pages.archive")} back={paths.game(view.id)}>
      <Export what="book" icon={BookOpen} make={(watch) => makeBook(table, kinds, reading, i18n, watch)}>
        <ReadingChoice />
        <Notice tone="secret" icon={Lock}>
          {t(gm ? "archive.book.gmSecrets" : "archive.book.secrets")}
        </Notice>
      </Export>
      {gm && <Export what="game" icon={Download} make={wholeGame} />}
    </Screen>
  );
}

/** The game's file is not called .gz, which Safari would unpack on arrival. */
const FILES = {
  book: { extension: "html", type: "text/html" },
  game: { extension: "tirada", type: "application/octet-stream" },
} as const;

interface ExportProps {
  readonly what: keyof typeof FILES;
  readonly icon: LucideIcon;
  readonly make: (watch: Watch) => Promise<Blob>;
  readonly children?: ReactNode;
}

function Export({ what, icon, make, children }: ExportProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header");
  const job = useJob<string>();

  async function work(watch: Watch): Promise<string> {
    const { extension, type } = FILES[what];
    const file = await make(watch);
    watch.signal.throwIfAborted();
    const name = `${view.header.settings.name} ${new Date().toISOString().slice(0, 10)}.${extension}`;
    save(new Blob([file], { type }), name);
    return name;
  }

  return (
    <Section title={t(`archive.${what}.title`)}>
      <div className="card stack">
        <p>{t(`archive.${what}.text`)}</p>
        {children}
        {job.outcome && <Notice icon={Check}>{t("archive.saved", { name: job.outcome })}</Notice>}
        <JobButton job={job} icon={icon} label={t(`archive.${what}.download`)} onClick={() => job.start(work)} />
      </div>
    </Section>
  );
}
