import { Hammer, Hourglass, Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { EntryView } from "../../../contract/game/entries.ts";
import { projectsIn } from "../../../referee/rolls/project.ts";
import { paths } from "../../client/paths.ts";
import { playable } from "../../client/people.ts";
import { useTable, useWholeTable } from "../../client/table.tsx";
import { CardDecisions } from "../../kit/decisions/CardDecisions.tsx";
import { EntryCard } from "../../kit/entries/Card.tsx";
import { DrawerButton } from "../../ui/Drawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";
import { ProjectCard } from "./ProjectCard.tsx";

const NewProjectDrawer = lazy(
  async () => (await import("./NewProjectDrawer.tsx")).NewProjectDrawer,
  ["forms", "items", "workshop"],
);

/** The open projects, the viewer's to answer first. One that has ended stays in its scene. */
export function WorkshopScreen(): ReactNode {
  const { t } = useTranslation();
  const { list } = useFormat();
  const { view, gm } = useWholeTable();
  const projects = projectsIn(view).toSorted(
    (a, b) => Number(b.decision.mine) - Number(a.decision.mine) || a.project.at - b.project.at,
  );
  const attempts = useAttempts();
  const [first] = playable(view);
  const busy = view.characters.filter(({ pending }) => pending).map(({ name }) => name);
  const footer = first && (
    <DrawerButton look="primary" icon={Plus} opens={(close) => <NewProjectDrawer first={first} onClose={close} />}>
      {t("workshop.new")}
    </DrawerButton>
  );
  const advice = first ? (gm ? "workshop.none.gm" : "workshop.none.player") : "workshop.none.noCharacter";
  return (
    <Screen title={t("frame.pages.workshop")} back={paths.game(view.id)} footer={footer}>
      {busy.length > 0 && (
        <Notice tone="waiting" icon={Hourglass}>
          <p>
            {t("workshop.pending", { names: list(busy) })}{" "}
            <Link href={paths.section(view.id, "travel")}>{t("workshop.calendar")}</Link>
          </p>
        </Notice>
      )}
      {attempts.map((entry) => (
        <div key={entry.id} ref={entry.authorId === view.me.id ? reveal : null}>
          <EntryCard entry={entry} footer={<CardDecisions entryId={entry.id} />} />
        </div>
      ))}
      {projects.length === 0 && <Empty icon={Hammer} title={t("workshop.none.title")} text={t(advice)} />}
      {projects.map(({ project }) => (
        <ProjectCard key={project.id} entry={project} footer={<CardDecisions entryId={project.id} />} />
      ))}
    </Screen>
  );
}

/** An attempt made from here is seen and decided here, without a walk to its scene. The latest comes first. */
function useAttempts(): EntryView[] {
  const { view, live } = useTable("decisions");
  const [seen, setSeen] = useState<readonly EntryView[]>([]);
  useEffect(
    () =>
      live.subscribe((news) => {
        if (!news || news === "connected") return;
        const attempts = [...(news.added ?? []), ...(news.changed ?? [])].filter(isAttempt);
        if (attempts.length > 0) setSeen((before) => [...before, ...attempts]);
      }),
    [live],
  );
  const undecided = view.decisions.flatMap(({ mine, entry }) => (mine && isAttempt(entry) ? [entry] : []));
  return [...new Map([...seen, ...undecided].map((entry) => [entry.id, entry])).values()].reverse();
}

function isAttempt(entry: EntryView): boolean {
  return entry.kind === "task" && entry.purpose.kind === "craft";
}

/** Its project may have been far down the page. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
