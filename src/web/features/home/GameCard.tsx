import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "wouter";
import type { GameView } from "../../../contract/game/views.ts";
import type { Game } from "../../../contract/site/api.ts";
import { livelyScene, wayIn } from "../../client/overview.ts";
import { paths } from "../../client/paths.ts";
import { nameOf } from "../../client/people.ts";
import { Unread } from "../../kit/game/Unread.tsx";
import { useFormat } from "../../ui/format.ts";
import { LinkCard } from "../../ui/LinkCard.tsx";
import styles from "./Home.module.css";

export function GameCard({ game }: { game: Game }): ReactNode {
  const { t } = useTranslation();
  const { view, unread } = game;
  const { name } = view.header.settings;
  const waiting = useWaitingText(view);
  const count = Object.values(unread).reduce((total, some) => total + some, 0);
  const place = wayIn(game) === paths.scene(view.id, view.logId) ? t("frame.log") : livelyScene(game)?.name;
  return (
    <LinkCard title={name} href={wayIn(game)} badge={<Unread count={count} />}>
      <div className={styles.foot}>
        <p className="soft">{[place, waiting].filter(Boolean).join(" · ")}</p>
        {count > 0 && (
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
  if (blocking.some((decision) => !decision.mine && decision.characterIds.length === 0)) others.push(t("home.forGm"));
  const me = blocking.some(({ mine }) => mine);
  if (others.length === 0) return t(me ? "home.waitingForYou" : "home.idle");
  const waiting = t("home.waiting", { whom: format.list(me ? [...others, t("home.forYou")] : others) });
  const deadlines = blocking.flatMap(({ deadline }) => deadline ?? []);
  return deadlines.length > 0 ? t("home.until", { waiting, when: format.when(Math.max(...deadlines)) }) : waiting;
}
