import {
  ArrowUpDown,
  BookCheck,
  BookOpen,
  BookOpenText,
  CalendarClock,
  ChevronLeft,
  Dices,
  Download,
  EyeOff,
  Hammer,
  LibraryBig,
  Lock,
  type LucideIcon,
  MessageCircle,
  NotebookPen,
  PackageOpen,
  Route,
  ScrollText,
  Search,
  Settings,
  Skull,
  Swords,
  UserPlus,
  Users,
  Vault,
} from "lucide-react";
import { type ReactNode, Suspense } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import type { SceneView } from "../../../contract/game/views.ts";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { useGame, useTable } from "../../client/table.tsx";
import { useClockText } from "../../kit/game/clock.ts";
import { Unread } from "../../kit/game/Unread.tsx";
import { Shelves } from "../../kit/lists/Shelves.tsx";
import { useOpenRule } from "../../kit/rules/RuleChip.tsx";
import { DrawerButton, useOpenDrawer } from "../../ui/Drawer.tsx";
import { capital, useFormat } from "../../ui/format.ts";
import { lazy } from "../../ui/lazy.tsx";
import styles from "./GameNav.module.css";
import { NewSceneButton } from "./NewSceneButton.tsx";

const ArrangeDrawer = lazy(async () => (await import("../finding/ArrangeDrawer.tsx")).ArrangeDrawer, ["finding"]);
const ClockDrawer = lazy(async () => (await import("../world/ClockDrawer.tsx")).ClockDrawer, ["world"]);
const SceneSifter = lazy(async () => (await import("./SceneSifter.tsx")).SceneSifter, ["lists"]);

/** From here on, the scenes are more than a screen holds. */
const MANY_SCENES = 12;

export function Sidebar(): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("header");
  return (
    <nav aria-label={t("frame.navigation")}>
      <Link href={paths.home} className={styles.home}>
        <ChevronLeft size={18} aria-hidden />
        {t("frame.pages.games")}
      </Link>
      <Link href={paths.game(view.id)} className={styles.game}>
        {view.header.settings.name}
      </Link>
      <GameClock />
      <div className={styles.places}>
        <Scenes />
        <h2 className="eyebrow">{t("frame.table")}</h2>
        <Sections />
      </div>
    </nav>
  );
}

/** A phone's list of scenes. The log is among them only while it has something unread. */
export function GameNav(): ReactNode {
  const { t } = useTranslation();
  const logUnread = useGame(({ view, unread }) => unread[view.logId]);
  return (
    <nav className={styles.carded} aria-label={t("frame.navigation")}>
      <GameClock />
      <div className={styles.places}>
        <Scenes />
        {Boolean(logUnread) && (
          <ul>
            <Log />
          </ul>
        )}
      </div>
    </nav>
  );
}

/** A phone's list of every other page. */
export function TableNav(): ReactNode {
  const { t } = useTranslation();
  return (
    <nav className={styles.carded} aria-label={t("frame.table")}>
      <div className={styles.places}>
        <Sections />
      </div>
    </nav>
  );
}

/** The game's scenes, with the archived ones folded away, and a filter once they are many. */
export function SceneShelves({ children }: { children: (scenes: readonly SceneView[]) => ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { scenes } = useTable("scenes").view;
  const unread = useGame((game) => game.unread);
  const shelves = (found: readonly SceneView[], searching = false): ReactNode => (
    <Shelves
      items={found}
      searching={searching}
      isArchived={({ status }) => status === "archived"}
      archiveLabel={(archived) => (
        <>
          {t("frame.scene.archive", { total: archived.length })}{" "}
          <Unread brief count={archived.reduce((sum, scene) => sum + (unread[scene.id] ?? 0), 0)} />
        </>
      )}
    >
      {children}
    </Shelves>
  );
  if (scenes.length < MANY_SCENES) return shelves(scenes);
  return (
    <Suspense fallback={shelves(scenes)}>
      <SceneSifter>{shelves}</SceneSifter>
    </Suspense>
  );
}

function Scenes(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("scenes");
  const { scenes } = view;
  return (
    <>
      <h2 className="eyebrow">{t("frame.scenes")}</h2>
      {scenes.length === 0 && <p className="soft">{t("frame.noScenes")}</p>}
      <SceneShelves>{(shelved) => <SceneList scenes={shelved} />}</SceneShelves>
      {gm && <NewSceneButton look="quiet" />}
      {gm && scenes.length > 0 && (
        <DrawerButton look="quiet" icon={ArrowUpDown} opens={(close) => <ArrangeDrawer onClose={close} />}>
          {t("frame.scene.arrange")}
        </DrawerButton>
      )}
    </>
  );
}

function Log(): ReactNode {
  const { t } = useTranslation();
  const { id, logId } = useTable().view;
  const unread = useGame((game) => game.unread[logId]);
  return <Place icon={ScrollText} name={t("frame.log")} href={paths.scene(id, logId)} unread={unread} />;
}

function Sections(): ReactNode {
  const { t } = useTranslation();
  const { view, gm, reader } = useTable();
  const { id } = view;
  return (
    <ul className={styles.sections}>
      <Place icon={Users} name={t("frame.pages.characters")} href={paths.section(id, "characters")} />
      <Place icon={BookOpenText} name={t("frame.pages.codex")} href={paths.section(id, "codex")} />
      <Place icon={Skull} name={t("frame.pages.npcs")} href={paths.section(id, "npcs")} />
      {!reader && (
        <>
          <Place icon={LibraryBig} name={t("frame.pages.library")} href={paths.section(id, "library")} />
          <Place icon={Vault} name={t("frame.pages.stash")} href={paths.section(id, "stash")} />
          <Place icon={Hammer} name={t("frame.pages.workshop")} href={paths.section(id, "workshop")} />
          <Place icon={Route} name={t("frame.pages.travel")} href={paths.section(id, "travel")} />
        </>
      )}
      <Place icon={NotebookPen} name={t("frame.pages.notes")} href={paths.section(id, "notes")} />
      <Place icon={BookOpen} name={t("frame.pages.rules")} href={paths.section(id, "rules")} />
      <Place icon={Search} name={t("frame.pages.search")} href={paths.section(id, "search")} />
      <Place icon={Dices} name={t("frame.pages.rolls")} href={paths.section(id, "rolls")} />
      <Log />
      <Place icon={UserPlus} name={t("frame.pages.players")} href={paths.section(id, "players")} />
      {gm && <Place icon={PackageOpen} name={t("frame.pages.moving")} href={paths.section(id, "moving")} />}
      <Place icon={Download} name={t("frame.pages.archive")} href={paths.section(id, "export")} />
      {!reader && <Place icon={Settings} name={t("frame.pages.settings")} href={paths.section(id, "settings")} />}
    </ul>
  );
}

/** The sidebar's list scrolls by itself, and starts again at the top when its filter has loaded. */
function showCurrent(list: HTMLElement | null): void {
  list?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

function SceneList({ scenes }: { scenes: readonly SceneView[] }): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("fights");
  const unread = useGame((game) => game.unread);
  const secrecyOf = useSecrecy();
  return (
    <ul ref={showCurrent} className={styles.scenes} hidden={scenes.length === 0}>
      {scenes.map((scene) => {
        const secrecy = secrecyOf(scene);
        const fighting = view.fights.some((fight) => fight.id === scene.id);
        return (
          <Place
            key={scene.id}
            icon={fighting ? Swords : (secrecy?.icon ?? (scene.status === "open" ? MessageCircle : BookCheck))}
            state={fighting ? t("frame.scene.fighting") : undefined}
            name={scene.name}
            href={paths.scene(view.id, scene.id)}
            detail={scene.status === "closed" ? t("frame.scene.closed") : undefined}
            secret={secrecy?.text}
            unread={unread[scene.id]}
          />
        );
      })}
    </ul>
  );
}

/** What marks a scene that not everyone sees. */
export function useSecrecy(): (scene: SceneView) => { icon: LucideIcon; text: string } | null {
  const { t } = useTranslation();
  const format = useFormat();
  const { view } = useTable("members", "characters");
  return ({ hidden, cast }) => {
    if (hidden) return { icon: EyeOff, text: t("frame.scene.isHidden") };
    if (cast === "everyone") return null;
    const names = format.list(cast.map((id) => nameOf(view, id)).filter(Boolean));
    return { icon: Lock, text: names ? t("frame.scene.only", { names }) : t("frame.scene.noCast") };
  };
}

interface PlaceProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly href: string;
  /** What its icon says, for those who cannot see it. */
  readonly state?: string | undefined;
  readonly detail?: string | undefined;
  readonly secret?: string | undefined;
  readonly unread?: number | undefined;
}

function Place({ icon: Icon, name, href, state, detail, secret, unread }: PlaceProps): ReactNode {
  const [address] = useLocation();
  return (
    <li>
      <Link href={href} aria-current={`${address}/`.startsWith(`${href}/`) ? "page" : undefined}>
        <Icon size={18} className={secret && styles.secret} aria-hidden />
        <span className={styles.name}>
          {name} {state && <span className="visually-hidden">({state})</span>}{" "}
          {detail && <small className="soft">{detail}</small>}
          {secret && <small className={styles.secret}>{secret}</small>}
        </span>
        <Unread brief count={unread} />
      </Link>
    </li>
  );
}

/** The game's date. It opens the clock for the GM, and for a player the calendar's rule. */
function GameClock(): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable("header");
  const open = useOpenDrawer();
  const openRule = useOpenRule();
  const clockText = useClockText();
  return (
    <button
      type="button"
      className={styles.clock}
      data-settable={gm}
      onClick={() => (gm ? open((close) => <ClockDrawer onClose={close} />) : openRule("travel.calendar"))}
    >
      <CalendarClock size={18} aria-hidden />
      <span className="visually-hidden">{t(gm ? "frame.setClock" : "frame.clock")}</span>
      {capital(clockText(view.header.clock))}
    </button>
  );
}
