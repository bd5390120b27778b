import { BookCheck, BookOpenText, PackageOpen, Pause, Plus, Search, Swords, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { SceneView } from "../../contract/game/views.ts";
import { owedInGames } from "../client/overview.ts";
import { paths } from "../client/paths.ts";
import { useGame, useTable, useWholeTable } from "../client/table.tsx";
import { Briefing, Recaps } from "../features/away/Briefing.tsx";
import { FrontDoor } from "../features/away/FrontDoor.tsx";
import { KeepReading } from "../features/away/KeepReading.tsx";
import { useAway } from "../features/away/queries.ts";
import { PauseButton } from "../features/members/SettingsScreen.tsx";
import { GameNav, SceneShelves, TableNav, useSecrecy } from "../features/story/GameNav.tsx";
import { NewSceneButton } from "../features/story/NewSceneButton.tsx";
import { DecisionCard } from "../kit/decisions/DecisionCard.tsx";
import { Unread } from "../kit/game/Unread.tsx";
import { IconLink, LinkButton } from "../ui/Button.tsx";
import { Chip } from "../ui/Chip.tsx";
import { useFormat } from "../ui/format.ts";
import { LinkCard } from "../ui/LinkCard.tsx";
import { Section } from "../ui/List.tsx";
import { Notice } from "../ui/Notice.tsx";
import { problemsOf } from "../ui/problems.ts";
import { Screen } from "../ui/Screen.tsx";
import { Failed } from "../ui/States.tsx";
import { useWide } from "../ui/use-wide.ts";

/** The game's own page. On a phone it also holds what a wide screen has in its side columns. */
export function GameScreen(): ReactNode {
  const { t } = useTranslation();
  const { view, gm, reader } = useTable("header", "members");
  const wide = useWide();
  const name = view.members.find(({ role }) => role === "gm")?.name ?? "";
  const format = useFormat();
  const away = useAway();
  const lastVisitAt = away.data?.lastVisitAt ?? null;
  // Whoever comes for the first time wants to know what the game is before what has happened in it.
  const newcomer = !gm && away.data?.lastVisitAt === null;
  const runBy = t(gm ? "home.game.youRun" : reader ? "home.game.youRead" : "home.game.runBy", { name });
  return (
    <Screen
      title={view.header.settings.name}
      subtitle={reader || lastVisitAt === null ? runBy : t("away.lastVisit", { ago: format.ago(lastVisitAt) })}
      back={paths.home}
      tools={
        <>
          {/* Many scenes push the side column's links out of sight. */}
          {wide && (
            <IconLink icon={BookOpenText} label={t("frame.pages.codex")} href={paths.section(view.id, "codex")} />
          )}
          <IconLink icon={Search} label={t("finding.search.start")} href={paths.section(view.id, "search")} />
        </>
      }
    >
      {view.header.pausedAt !== null && (
        <Notice tone="waiting" icon={Pause}>
          {t("home.game.paused")}
          {gm && <PauseButton />}
        </Notice>
      )}
      {!wide && <Owed />}
      <FirstSteps />
      {newcomer && <FrontDoor />}
      {away.data && <Briefing away={away.data} />}
      {away.isLoadingError && <Failed problem={problemsOf(away.error)[0]} onRetry={() => void away.refetch()} />}
      <KeepReading />
      {!newcomer && <FrontDoor />}
      <Recaps away={away.data} />
      {wide ? <Scenes /> : <GameNav />}
    </Screen>
  );
}

/** The pages that a phone's bar has no room for. */
export function MoreScreen(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header");
  return (
    <Screen title={t("away.bar.more")} subtitle={view.header.settings.name} back={paths.game(view.id)}>
      <TableNav />
    </Screen>
  );
}

function Owed(): ReactNode {
  const { t } = useTranslation();
  const owed = owedInGames([useWholeTable().view]);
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
  const { view } = useTable("scenes", "fights");
  const unread = useGame((game) => game.unread);
  const secrecyOf = useSecrecy();
  const cardOf = (scene: SceneView): ReactNode => {
    const secrecy = secrecyOf(scene);
    const badges = (
      <>
        {view.fights.some(({ id }) => id === scene.id) && (
          <Chip tone="accent" icon={Swords}>
            {t("frame.scene.fighting")}
          </Chip>
        )}
        {scene.status === "closed" && <Chip icon={BookCheck}>{t("frame.scene.closed")}</Chip>}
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
  };
  return (
    <Section title={t("frame.scenes")}>
      {view.scenes.length === 0 && <p className="soft">{t("frame.noScenes")}</p>}
      <SceneShelves>{(shelved) => <div className="stack">{shelved.map(cardOf)}</div>}</SceneShelves>
    </Section>
  );
}

/** What a new GM or a new player has yet to do. Each step goes once it is done. */
function FirstSteps(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("members", "scenes", "characters");
  const invite = gm && view.members.filter(({ gone }) => !gone).length === 1;
  const scene = gm && view.scenes.length === 0;
  const character = view.me.role === "player" && !view.characters.some(({ memberId }) => memberId === view.me.id);
  if (!invite && !scene && !character) return null;
  return (
    <Section title={t("home.game.steps.title")}>
      {invite && (
        <Step step="invite">
          <LinkButton look="primary" icon={UserPlus} href={paths.section(view.id, "players")}>
            {t("home.game.steps.inviteAction")}
          </LinkButton>
        </Step>
      )}
      {scene && (
        <Step step="scene">
          <NewSceneButton look="primary" />
        </Step>
      )}
      {scene && (
        <Step step="moving">
          <LinkButton icon={PackageOpen} href={paths.section(view.id, "moving")}>
            {t("frame.pages.moving")}
          </LinkButton>
        </Step>
      )}
      {character && (
        <Step step="character">
          <LinkButton look="primary" icon={Plus} href={paths.newCharacter(view.id)}>
            {t("scene.createCharacter")}
          </LinkButton>
        </Step>
      )}
    </Section>
  );
}

function Step({
  step,
  children,
}: {
  step: "invite" | "scene" | "moving" | "character";
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="card stack">
      <div>
        <h3>{t(`home.game.steps.${step}`)}</h3>
        <p className="soft">{t(`home.game.steps.${step}Text`)}</p>
      </div>
      {children}
    </div>
  );
}
