import { BookCheck, Pause, Search, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { owedIn } from "../client/overview.ts";
import { paths } from "../client/paths.ts";
import { useTable } from "../client/table.tsx";
import { PauseButton } from "../features/members/PauseButton.tsx";
import { GameNav, useSecrecy } from "../features/story/GameNav.tsx";
import { DecisionCard } from "../kit/decisions/DecisionCard.tsx";
import { Unread } from "../kit/game/Unread.tsx";
import { IconLink } from "../ui/Button.tsx";
import { Chip } from "../ui/Chip.tsx";
import { LinkCard } from "../ui/LinkCard.tsx";
import { Section } from "../ui/List.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Screen } from "../ui/Screen.tsx";
import { useWide } from "../ui/use-wide.ts";
import { FirstSteps } from "./FirstSteps.tsx";

/** The game's own page. On a phone it also holds what a wide screen has in its side columns. */
export function GameScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const wide = useWide();
  const name = view.members.find(({ role }) => role === "gm")?.name ?? "";
  return (
    <Screen
      title={view.header.settings.name}
      subtitle={t(gm ? "frame.youRun" : "frame.runBy", { name })}
      back={paths.home}
      tools={
        !wide && <IconLink icon={Search} label={t("finding.search.start")} href={paths.section(view.id, "search")} />
      }
    >
      {view.header.pausedAt !== null && (
        <Notice tone="waiting" icon={Pause}>
          {t("frame.paused")}
          {gm && <PauseButton />}
        </Notice>
      )}
      <FirstSteps />
      {wide ? (
        <Scenes />
      ) : (
        <>
          <Owed />
          <GameNav />
        </>
      )}
    </Screen>
  );
}

function Owed(): ReactNode {
  const { t } = useTranslation();
  const owed = owedIn([useTable().view]);
  if (owed.length === 0) return null;
  return (
    <Section title={t("home.owed")}>
      {owed.map(({ decision }) => (
        <DecisionCard key={decision.id} decision={decision} />
      ))}
    </Section>
  );
}

function Scenes(): ReactNode {
  const { t } = useTranslation();
  const { view, unread } = useTable();
  const secrecyOf = useSecrecy();
  return (
    <Section title={t("frame.scenes")}>
      {view.scenes.length === 0 && <p className="soft">{t("frame.noScenes")}</p>}
      {view.scenes
        .filter(({ status }) => status !== "archived")
        .map((scene) => {
          const secrecy = secrecyOf(scene);
          const badges = (
            <>
              {view.fights.some(({ id }) => id === scene.id) && (
                <Chip tone="accent" icon={Swords}>
                  {t("frame.scene.fighting")}
                </Chip>
              )}
              {scene.status === "closed" && <Chip icon={BookCheck}>{t("finding.scenes.status.closed")}</Chip>}
              {secrecy && (
                <Chip tone="secret" icon={secrecy.icon}>
                  {secrecy.text}
                </Chip>
              )}
              <Unread count={unread[scene.id]} />
            </>
          );
          return (
            <LinkCard key={scene.id} title={scene.name} href={paths.scene(view.id, scene.id)} badge={badges}>
              {scene.summary && <p className="soft">{scene.summary}</p>}
            </LinkCard>
          );
        })}
    </Section>
  );
}
