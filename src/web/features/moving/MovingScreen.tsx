import { ArrowRight, PackageOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "wouter";
import type { MovedIn } from "../../../contract/site/moving.ts";
import { ON_DEVICE } from "../../client/drafts/remote.ts";
import { useDraft } from "../../client/drafts/use-draft.ts";
import { paths } from "../../client/paths.ts";
import { useTable } from "../../client/table.tsx";
import { Button } from "../../ui/Button.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { JobProgress, useJob } from "../archive/jobs/job.tsx";
import { Authors } from "./Authors.tsx";
import { type Choices, confirmation, NO_CHOICES, scenesToMove } from "./choices.ts";
import { Ending } from "./Ending.tsx";
import { Files } from "./Files.tsx";
import { Scenes } from "./Scenes.tsx";
import { moveIn, type Previewed } from "./send.ts";

/** Files, scenes, authors, and what to do next. The device keeps the preview and her choices, so a reload loses neither. */
export function MovingScreen(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters", "npcs");
  const previewed = useDraft<Previewed>(view.id, `${ON_DEVICE}moving.preview`);
  const chosen = useDraft<Choices>(view.id, `${ON_DEVICE}moving.choices`);
  // In the address, so that Back returns from the authors to the scenes.
  const [address, setAddress] = useSearchParams();
  const moving = useJob<void>();
  const [moved, setMoved] = useState<MovedIn | null>(null);
  const [preview, choices] = [previewed.value, chosen.value ?? NO_CHOICES];

  function startOver(): void {
    moving.cancel();
    previewed.write(null);
    setAddress({}, { replace: true });
  }

  function confirm(story: Previewed): void {
    moving.start(async (watch) => {
      const body = confirmation(story, choices, view);
      const report = (_: unknown, fraction: number): void => watch.report({ text: t("moving.adding"), fraction });
      setMoved(await moveIn(view.id, story.importId, body, watch, report));
      chosen.write(null);
      startOver();
    });
  }

  if (moved) return <Ending moved={moved} onMore={() => setMoved(null)} />;
  if (!preview) return <Files onRead={previewed.write} />;

  const posts = scenesToMove(preview, choices).reduce((sum, { fresh }) => sum + fresh, 0);
  const others = <Button onClick={startOver}>{t("moving.others")}</Button>;
  if (!address.has("authors") || posts === 0) {
    const next = (
      <Button look="primary" icon={ArrowRight} disabled={posts === 0} onClick={() => setAddress({ authors: "" })}>
        {t("moving.next")}
      </Button>
    );
    return (
      <Screen
        key="scenes"
        title={t("moving.scenes.title")}
        subtitle={t("moving.step", { step: 2 })}
        back={paths.game(view.id)}
        footer={
          <div className="columns">
            {others}
            {next}
          </div>
        }
      >
        <Scenes preview={preview} choices={choices} onChange={chosen.write} />
      </Screen>
    );
  }
  const foot = moving.progress ? (
    <JobProgress progress={moving.progress} />
  ) : (
    <>
      <Problems problems={moving.problems} />
      {moving.problems.length > 0 && <p className="soft">{t("moving.resume")}</p>}
      {moving.problems.length > 0 && others}
      <Button look="primary" icon={PackageOpen} onClick={() => confirm(preview)}>
        {t("moving.confirm", { count: posts })}
      </Button>
    </>
  );
  return (
    <Screen
      key="authors"
      title={t("moving.authors.title")}
      subtitle={t("moving.step", { step: 3 })}
      back={paths.section(view.id, "moving")}
      footer={foot}
    >
      <fieldset className="stack" disabled={moving.progress !== null}>
        <Authors preview={preview} choices={choices} onChange={chosen.write} />
      </fieldset>
    </Screen>
  );
}
