import { useQuery } from "@tanstack/react-query";
import { BookOpen, Dices, Plus, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { Account, Game, Home } from "../../../contract/site/api.ts";
import { owedIn } from "../../client/overview.ts";
import { paths } from "../../client/paths.ts";
import { request } from "../../client/request.ts";
import { WithOffline } from "../../kit/game/Offline.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button, IconLink } from "../../ui/Button.tsx";
import { Resumable } from "../../ui/Drawer.tsx";
import { Section } from "../../ui/List.tsx";
import { Loaded } from "../../ui/Loaded.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Screen } from "../../ui/Screen.tsx";
import { Empty } from "../../ui/States.tsx";
import { AlertList } from "../alerts/AlertList.tsx";
import { AlertOffer } from "../alerts/AlertOffer.tsx";
import { ImportButton } from "../archive/ImportButton.tsx";
import { GameCard } from "./GameCard.tsx";
import styles from "./Home.module.css";
import { NewGameDrawer } from "./NewGameDrawer.tsx";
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
      <IconLink icon={BookOpen} label={t("rules.title")} href={paths.rules} />
      <Link href={paths.account} className={styles.account} aria-label={t("account.title")} title={t("account.title")}>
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
  readonly games: readonly Game[];
  readonly onChange: () => void;
  readonly onCreate: () => void;
}

function Games({ games, onChange, onCreate }: GamesProps): ReactNode {
  const { t } = useTranslation();
  const owed = owedIn(games.map(({ view }) => view));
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
      <Section title={t("home.owed")}>
        {owed.length === 0 && <p className="soft">{t("home.nothingOwed")}</p>}
        {owed.map((item) => (
          <OwedCard
            key={item.decision.id}
            owed={item}
            unread={games.find(({ view }) => view === item.view)?.unread ?? {}}
            onChange={onChange}
          />
        ))}
        <AlertOffer />
      </Section>
      <AlertList refreshMs={REFRESH_MS} />
      <Section title={t("home.games")}>
        {games.map((game) => (
          <GameCard key={game.view.id} game={game} />
        ))}
        {create}
      </Section>
    </>
  );
}
