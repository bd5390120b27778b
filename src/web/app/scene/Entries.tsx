import { Ellipsis, Link } from "lucide-react";
import { Fragment, memo, type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf, EntryView } from "../../../contract/game/entries.ts";
import { canVoid, isRolled } from "../../../referee/options/entries.ts";
import { isAlike, isClosed, useGame, useTable } from "../../client/table.tsx";
import { arrange, type Block, entriesOf } from "../../features/story/folds/arrange.ts";
import { Fold, usePeople } from "../../features/story/folds/Fold.tsx";
import type { Reading } from "../../features/story/folds/reading.ts";
import { Post } from "../../features/story/posts/Post.tsx";
import styles from "../../features/story/timeline/Scene.module.css";
import type { Side } from "../../features/story/timeline/stretch.ts";
import type { Goal, TimelineState } from "../../features/story/timeline/timeline.ts";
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
  readonly reading: Reading;
  readonly scroller: HTMLElement | null;
  readonly onMore: (side: Side) => void;
  readonly onReply: OnReply;
}

/** The screen around it renders whenever the reader scrolls, and this need not. */
export const Entries = memo(function Entries({
  state: { stretch, goal, firstUnreadId },
  reading,
  scroller,
  onMore,
  onReply,
}: EntriesProps): ReactNode {
  const kinds = useKinds();
  const people = usePeople();
  const owedIds = useGame(({ view }) => view.decisions.filter(({ mine }) => mine).map(({ entry }) => entry.id));
  const linkedId = goal?.to === "entry" ? goal.id : null;
  // By card, since a fold grows and moves as its round goes on.
  const [openIds, setOpenIds] = useState<readonly string[]>([]);
  const [followed, setFollowed] = useState<Goal | null>(null);
  if (goal !== followed) {
    setFollowed(goal);
    if (linkedId && !owedIds.includes(linkedId)) setOpenIds([...openIds, linkedId]);
  }
  const setOpen = useCallback((ids: readonly string[], open: boolean): void => {
    setOpenIds((others) => [...others.filter((id) => !ids.includes(id)), ...(open ? ids : [])]);
  }, []);
  if (!stretch) return null;

  const { entries, older, newer } = stretch;
  const blocks = arrange(entries, { reading, kinds, people, owedIds });
  const start = entries.findIndex(({ id }) => id === firstUnreadId);
  const unread = new Set(start < 0 ? [] : entries.slice(start));
  const firstNew = blocks.find((block) => entriesOf(block).some((entry) => unread.has(entry)));

  function rowOf(block: Block): ReactNode {
    const ids = entriesOf(block).map(({ id }) => id);
    const open = ids.some((id) => openIds.includes(id));
    const firstUnread = block === firstNew;
    // Whoever reads only the story is still shown what they follow a link to, and what they have just done.
    if (reading === "story" && !block.story && !open && !ids.includes((goal?.to !== "unread" && goal?.id) || "")) {
      return (
        <Fragment key={block.id}>
          {firstUnread && <NewMark />}
          <div data-entry={ids.join(" ")} className={styles.leftOut} />
        </Fragment>
      );
    }
    const shared = { firstUnread, linkedId: ids.find((id) => id === linkedId), onReply };
    if ("entry" in block) return <Row key={block.id} entry={block.entry} {...shared} />;
    const { cards, underProse } = block;
    return <FoldRow key={block.id} cards={cards} underProse={underProse} open={open} onOpen={setOpen} {...shared} />;
  }

  // Each page gets a new sentinel, which asks again if it is still within reach.
  return (
    <div className={styles.entries}>
      {older && <More key={`older ${entries[0]?.id}`} side="older" scroller={scroller} onMore={onMore} />}
      {blocks.map(rowOf)}
      {newer && <More key={`newer ${entries.at(-1)?.id}`} side="newer" scroller={scroller} onMore={onMore} />}
    </div>
  );
});

function NewMark(): ReactNode {
  const { t } = useTranslation();
  return (
    <p data-new className={styles.divider}>
      {t("scene.new")}
    </p>
  );
}

interface RowProps {
  readonly entry: EntryView;
  readonly firstUnread?: boolean;
  readonly linkedId: string | undefined;
  readonly onReply: OnReply;
}

const Row = memo(function Row({ entry, firstUnread, linkedId, onReply }: RowProps): ReactNode {
  const linked = entry.id === linkedId;
  return (
    <div
      data-entry={entry.id}
      className={styles.row}
      tabIndex={linked ? -1 : undefined}
      aria-current={linked || undefined}
    >
      {firstUnread && <NewMark />}
      {entry.kind === "post" ? <Post post={entry} onReply={onReply} /> : <SceneCard card={entry} />}
    </div>
  );
});

interface FoldRowProps extends Omit<RowProps, "entry"> {
  readonly cards: readonly CardView[];
  readonly underProse: boolean;
  readonly open: boolean;
  readonly onOpen: (ids: readonly string[], open: boolean) => void;
}

const FoldRow = memo(
  function FoldRow({ cards, underProse, open, onOpen, firstUnread, ...shared }: FoldRowProps): ReactNode {
    const ids = cards.map(({ id }) => id);
    return (
      <div data-entry={ids.join(" ")} data-fold className={underProse && !firstUnread ? styles.under : styles.row}>
        {firstUnread && <NewMark />}
        <Fold cards={cards} open={open} onToggle={() => onOpen(ids, !open)}>
          {open && cards.map((card) => <Row key={card.id} entry={card} {...shared} />)}
        </Fold>
      </div>
    );
  },
  // The list is made anew each time, of the same cards.
  ({ cards, ...rest }, { cards: next, ...nextRest }) => isAlike(cards, next) && isAlike(rest, nextRest),
);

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
