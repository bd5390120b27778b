import { Ellipsis, Link } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf, EntryView } from "../../../contract/game/entries.ts";
import { canVoid, isRolled } from "../../../referee/options/entries.ts";
import { isClosed, useGame, useTable } from "../../client/table.tsx";
import { Post } from "../../features/story/posts/Post.tsx";
import styles from "../../features/story/timeline/Scene.module.css";
import type { Side } from "../../features/story/timeline/stretch.ts";
import type { TimelineState } from "../../features/story/timeline/timeline.ts";
import { CardDecisions } from "../../kit/decisions/CardDecisions.tsx";
import { EntryCard } from "../../kit/entries/Card.tsx";
import { type CardView, kindOf, useKinds } from "../../kit/entries/kinds.ts";
import { Button } from "../../ui/Button.tsx";
import { DrawerIconButton } from "../../ui/Drawer.tsx";
import { lazy } from "../../ui/lazy.tsx";

const CardLinkDrawer = lazy(
  async () => (await import("../../features/finding/CardLinkDrawer.tsx")).CardLinkDrawer,
  ["finding", "forms"],
);
const CardTools = lazy(
  async () => (await import("../menus/CardTools.tsx")).CardTools,
  ["corrections", "finding", "forms", "intrusions", "items", "tasks"],
);

type OnReply = (post: EntryOf<"post">, quoting?: boolean) => void;

interface EntriesProps {
  readonly state: TimelineState;
  readonly scroller: HTMLElement | null;
  readonly onMore: (side: Side) => void;
  readonly onReply: OnReply;
}

export function Entries({
  state: { stretch, goal, firstUnreadId },
  scroller,
  onMore,
  onReply,
}: EntriesProps): ReactNode {
  if (!stretch) return null;
  const { entries, older, newer } = stretch;
  // Each page gets a new sentinel, which asks again if it is still within reach.
  return (
    <div className={styles.entries}>
      {older && <More key={`older ${entries[0]?.id}`} side="older" scroller={scroller} onMore={onMore} />}
      {entries.map((entry) => (
        <Row
          key={entry.id}
          entry={entry}
          firstUnread={entry.id === firstUnreadId}
          linked={goal?.to === "entry" && goal.id === entry.id}
          onReply={onReply}
        />
      ))}
      {newer && <More key={`newer ${entries.at(-1)?.id}`} side="newer" scroller={scroller} onMore={onMore} />}
    </div>
  );
}

interface RowProps {
  readonly entry: EntryView;
  readonly firstUnread: boolean;
  readonly linked: boolean;
  readonly onReply: OnReply;
}

const Row = memo(function Row({ entry, firstUnread, linked, onReply }: RowProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div
      data-entry={entry.id}
      className={styles.row}
      tabIndex={linked ? -1 : undefined}
      aria-current={linked || undefined}
    >
      {firstUnread && <p className={styles.divider}>{t("scene.new")}</p>}
      {entry.kind === "post" ? <Post post={entry} onReply={onReply} /> : <SceneCard card={entry} />}
    </div>
  );
});

/** Loads the next page well before the reader gets there. */
function More({ side, scroller, onMore }: { side: Side } & Pick<EntriesProps, "scroller" | "onMore">): ReactNode {
  const { t } = useTranslation();
  const sentinel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (sightings) => sightings.some(({ isIntersecting }) => isIntersecting) && onMore(side),
      { root: scroller, rootMargin: "100% 0px" },
    );
    if (sentinel.current) observer.observe(sentinel.current);
    return () => observer.disconnect();
  }, [side, scroller, onMore]);
  return (
    <div ref={sentinel} data-more={side} className="stack">
      <Button look="quiet" onClick={() => onMore(side)}>
        {t(`scene.more.${side}`)}
      </Button>
    </div>
  );
}

/** A card in its timeline, with all that can be done about it. */
function SceneCard({ card }: { card: CardView }): ReactNode {
  const { t } = useTranslation();
  const { gm } = useTable();
  const closed = useGame(({ view }) => isClosed(view, card.sceneId));
  const { Buttons } = kindOf(card, useKinds());
  const link = isRolled(card) && (
    <DrawerIconButton
      icon={Link}
      label={t("cards.link")}
      opens={(onClose) => <CardLinkDrawer card={card} onClose={onClose} />}
    />
  );
  // Whatever else the GM can do to a card, she can also void it.
  const correctable = gm && canVoid(card) && !closed;
  const footer = (
    <>
      <CardDecisions entryId={card.id} />
      {Buttons && <Buttons card={card} />}
    </>
  );
  return <EntryCard entry={card} footer={footer} menu={correctable ? <CardMenu entry={card} /> : link} />;
}

/** The GM's tools for a card. */
function CardMenu({ entry }: { entry: EntryView }): ReactNode {
  const { t } = useTranslation();
  return (
    <DrawerIconButton
      icon={Ellipsis}
      label={t("cards.menu")}
      opens={(onClose) => <CardTools card={entry} onClose={onClose} />}
    />
  );
}
