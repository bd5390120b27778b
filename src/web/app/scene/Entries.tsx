import { memo, type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf, EntryView } from "../../../contract/game/entries.ts";
import { Post } from "../../features/story/posts/Post.tsx";
import type { Side } from "../../features/story/timeline/pages.ts";
import styles from "../../features/story/timeline/Scene.module.css";
import type { TimelineState } from "../../features/story/timeline/timeline.ts";
import { Button } from "../../ui/Button.tsx";
import { SceneCard } from "./SceneCard.tsx";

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
