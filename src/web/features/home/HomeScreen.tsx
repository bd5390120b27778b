import { useQuery } from "@tanstack/react-query";
import { BookOpen, Dices, LibraryBig, Plus, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation } from "wouter";
import type { GameView } from "../../../contract/game/views.ts";
import type { Settings } from "../../../contract/members/settings.ts";
import type { Account, Created, Home, HomeGame } from "../../../contract/site/api.ts";
import { isInQueue } from "../../../referee/options/turns.ts";
import { dateOf, momentOf } from "../../../rules/index.ts";
import { type Owed, owedInGames } from "../../client/overview.ts";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { request } from "../../client/request.ts";
import { useSubmit } from "../../client/use-submit.ts";
import { livelyScene, wayIn } from "../../client/ways.ts";
import { Unread } from "../../kit/game/Unread.tsx";
import { WithOffline } from "../../kit/site/Banners.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button, IconLink } from "../../ui/Button.tsx";
import { Resumable } from "../../ui/Drawer.tsx";
import { binder, NumberField, TextField } from "../../ui/Field.tsx";
import { FormDrawer } from "../../ui/FormDrawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { LinkCard } from "../../ui/LinkCard.tsx";
import { Fold, Section } from "../../ui/List.tsx";
import { Notice } from "../../ui/Notice.tsx";
import type { Problem } from "../../ui/problems.ts";
import { Screen } from "../../ui/Screen.tsx";
import { Empty, Loaded } from "../../ui/States.tsx";
import { AlertList, AlertOffer } from "../alerts/AlertList.tsx";
import { ImportButton } from "../archive/ImportButton.tsx";
import { BriefFront, PostExcerpt } from "../away/Glance.tsx";
import { SettingsFields } from "../members/SettingsFields.tsx";
import { dateFaults } from "../world/clock.ts";
import styles from "./Home.module.css";
import { OwedCard } from "./OwedCard.tsx";

const REFRESH_MS = 30_000;

export function HomeScreen({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation();
  const [creating, setCreating] = useState(false);
  const home = useQuery({
    queryKey: ["home"],
    queryFn: () => request<Home>("GET", "/home"),
    refetchInterval: REFRESH_MS,
    refetchOnReconnect: true,
    // After a visit to a game, the old answer would show decisions that are settled by now.
    gcTime: 0,
  });
  const tools = (
    <>
      <IconLink icon={LibraryBig} label={t("frame.pages.library")} href={paths.library} />
      <IconLink icon={BookOpen} label={t("frame.pages.rules")} href={paths.rules} />
      <Link
        href={paths.account}
        className={styles.account}
        aria-label={t("accounts.title")}
        title={t("accounts.title")}
      >
        <Avatar name={account.name} />
      </Link>
    </>
  );
  return (
    <WithOffline offline={home.isRefetchError}>
      <Screen title="Tirada" tools={tools}>
        {home.data?.unreadable && (
          <Notice tone="waiting" icon={TriangleAlert}>
            {t("archive.unreadable", { count: home.data.unreadable })}
          </Notice>
        )}
        {home.data?.storage && (
          <Notice tone="waiting" icon={TriangleAlert}>
            <p>{t(home.data.storage === "full" ? "owner.storage.full" : "owner.storage.nearlyFull")}</p>
            {account.owner ? <Link href={paths.site}>{t("owner.open")}</Link> : <p>{t("owner.storage.tell")}</p>}
          </Notice>
        )}
        <Loaded query={home}>
          {({ games }) => (
            <Games games={games} onChange={() => void home.refetch()} onCreate={() => setCreating(true)} />
          )}
        </Loaded>
        {home.data && <ImportButton />}
        <Resumable open={creating} onClose={() => setCreating(false)}>
          {(close) => <NewGameDrawer onClose={close} />}
        </Resumable>
      </Screen>
    </WithOffline>
  );
}

interface GamesProps {
  readonly games: readonly HomeGame[];
  readonly onChange: () => void;
  readonly onCreate: () => void;
}

function Games({ games, onChange, onCreate }: GamesProps): ReactNode {
  const { t } = useTranslation();
  const owed = owedInGames(games.map(({ view }) => view));
  const queue = owed.filter(({ decision }) => isInQueue(decision.kind));
  const rest = owed.filter((item) => !queue.includes(item));
  const card = (item: Owed): ReactNode => (
    <OwedCard
      key={item.decision.id}
      owed={item}
      unread={games.find(({ view }) => view === item.view)?.unread ?? {}}
      onChange={onChange}
    />
  );
  const create = (
    <Button look={games.length === 0 ? "primary" : "quiet"} icon={Plus} onClick={onCreate}>
      {t("home.create")}
    </Button>
  );
  if (games.length === 0) {
    return (
      <Empty icon={Dices} title={t("home.none")} text={t("home.noneText")}>
        {create}
      </Empty>
    );
  }
  return (
    <>
      {(owed.length === 0 || rest.length > 0) && (
        <Section title={t("home.owed")}>
          {owed.length === 0 && <p className="soft">{t("home.nothingOwed")}</p>}
          {rest.map(card)}
          <AlertOffer />
        </Section>
      )}
      {queue.length > 0 && <Section title={t("home.queue")}>{queue.map(card)}</Section>}
      <AlertList refreshMs={REFRESH_MS} />
      <Section title={t("frame.pages.games")}>
        {games.map((game) => (
          <GameCard key={game.view.id} game={game} />
        ))}
        {create}
      </Section>
    </>
  );
}

function GameCard({ game }: { game: HomeGame }): ReactNode {
  const { t } = useTranslation();
  const { view, unread } = game;
  const { name } = view.header.settings;
  const waiting = useWaitingText(view);
  const count = Object.values(unread).reduce((total, some) => total + some, 0);
  const place = wayIn(game) === paths.scene(view.id, view.logId) ? t("home.newInLog") : livelyScene(game)?.name;
  return (
    <LinkCard title={name} href={game.longAway ? paths.game(view.id) : wayIn(game)} badge={<Unread count={count} />}>
      <BriefFront view={view} />
      {game.latest && <PostExcerpt post={game.latest} />}
      <div className={styles.foot}>
        <p className="soft">{[place, waiting].filter(Boolean).join(" · ")}</p>
        {count > 0 && !game.longAway && (
          <Link href={paths.game(view.id)} aria-label={t("home.openNamed", { name })}>
            {t("home.open")}
          </Link>
        )}
      </div>
    </LinkCard>
  );
}

/** "esperando a Drumo, al DJ y a ti · plazo: mañana, 9:00" */
function useWaitingText(view: GameView): string {
  const { t } = useTranslation();
  const format = useFormat();
  if (view.header.pausedAt !== null) return t("home.paused");
  // One who holds a roll is waiting, not waited for.
  const blocking = view.decisions.filter((decision) => decision.blocking && decision.kind !== "held");
  const own = view.characters.filter(({ memberId }) => memberId === view.me.id).map(({ id }) => id);
  const characterIds = new Set(blocking.flatMap((decision) => decision.characterIds).filter((id) => !own.includes(id)));
  const others = [...characterIds].map((id): string => t("home.forName", { name: nameOf(view, id) }));
  const gm = blocking.some((decision) => !decision.mine && decision.characterIds.length === 0);
  if (gm || view.header.leftToGm) others.push(t("home.forGm"));
  const me = blocking.some(({ mine }) => mine);
  if (others.length === 0) return t(me ? "home.waitingForYou" : "home.idle");
  const waiting = t("home.waiting", { whom: format.list(me ? [...others, t("home.forYou")] : others) });
  const deadlines = blocking.flatMap(({ deadline }) => deadline ?? []);
  return deadlines.length > 0 ? t("home.until", { waiting, when: format.when(Math.max(...deadlines)) }) : waiting;
}

const USUAL: Settings = {
  name: "",
  windowHours: 24,
  disclosure: "hinted",
  severalCharacters: false,
  edgeOnTotal: false,
  attackEffects: false,
};

function NewGameDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const { submit, busy, problems } = useSubmit();
  const [settings, setSettings] = useState(USUAL);
  const field = binder(settings, setSettings, "settings");
  const [start, setStart] = useState(dateOf(0));
  const [faults, setFaults] = useState<readonly Problem[]>([]);
  const date = binder(start, setStart);

  async function create(): Promise<void> {
    const found = dateFaults(start);
    setFaults(found);
    if (found.length > 0) return;
    const sent = await submit<Created>("POST", "/games", { settings, clock: momentOf(start) });
    if (sent) navigate(paths.game(sent.answer.gameId));
  }

  return (
    <FormDrawer
      title={t("home.create")}
      subtitle={t("home.createText")}
      onClose={onClose}
      action={t("home.submit")}
      busy={busy}
      problems={faults.length > 0 ? faults : problems}
      onSubmit={create}
    >
      <TextField label={t("members.settings.name")} {...field("name")} />
      <Fold label={t("common.moreOptions")}>
        <div className="columns">
          <NumberField label={t("home.year")} {...date("year")} />
          <NumberField label={t("home.day")} {...date("day")} />
        </div>
        <SettingsFields field={field} />
      </Fold>
    </FormDrawer>
  );
}
