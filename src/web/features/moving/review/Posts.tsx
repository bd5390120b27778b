import { ChevronLeft, ChevronRight, EyeOff, ListChecks } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button, IconButton } from "../../../ui/Button.tsx";
import form from "../../../ui/Form.module.css";
import { useFormat } from "../../../ui/format.ts";
import { PostBody, type PostView, speakerName } from "../../story/posts/PostBody.tsx";
import styles from "./Review.module.css";
import { between } from "./sift.ts";

const PAGE = 40;

interface PostsProps {
  readonly posts: readonly PostView[];
  /** The post whose page it opens at. */
  readonly startId: string | null;
  readonly selected: ReadonlySet<string>;
  readonly onSelect: (posts: readonly PostView[], selected: boolean) => void;
}

/** Posts to tick, a page at a time. A range runs from the last one ticked, across pages too. */
export function Posts({ posts, startId, selected, onSelect }: PostsProps): ReactNode {
  const { t } = useTranslation();
  const { dated } = useFormat();
  const top = useRef<HTMLDivElement>(null);
  const [wanted, setWanted] = useState(() =>
    Math.floor(
      Math.max(
        0,
        posts.findIndex(({ id }) => id === startId),
      ) / PAGE,
    ),
  );
  const [lastId, setLastId] = useState(startId);
  const page = Math.min(wanted, Math.ceil(posts.length / PAGE) - 1);
  const anchorId = lastId !== null && selected.has(lastId) ? lastId : null;

  function tick(post: PostView, ticked: boolean, ranging: boolean): void {
    onSelect(between(posts, ranging ? anchorId : null, post.id), ticked);
    setLastId(post.id);
  }
  function turn(next: number): void {
    setWanted(next);
    top.current?.scrollIntoView();
  }

  const pager = posts.length > PAGE && <Pager posts={posts} page={page} onTurn={turn} />;
  return (
    <div ref={top} className="stack">
      {pager}
      {posts.slice(page * PAGE, (page + 1) * PAGE).map((post) => (
        <div
          key={post.id}
          className={styles.post}
          data-selected={selected.has(post.id)}
          data-secret={post.audience !== "everyone"}
          ref={post.id === startId ? centre : undefined}
        >
          <PostBody
            post={post}
            menu={
              <label className={form.check}>
                <input
                  type="checkbox"
                  aria-label={`${speakerName(post, t)}, ${dated(post.at)}`}
                  checked={selected.has(post.id)}
                  onChange={({ target, nativeEvent }) =>
                    tick(post, target.checked, (nativeEvent as MouseEvent).shiftKey)
                  }
                />
              </label>
            }
          >
            {post.aside && (
              <div className={styles.aside}>
                <b>
                  <EyeOff size={14} aria-hidden /> {t("moving.review.aside")}
                </b>
                {post.aside}
              </div>
            )}
            {/* It keeps its room, so that the first tick moves no post from under the finger. */}
            <div className={styles.range} data-offered={anchorId !== null && !selected.has(post.id)}>
              <Button look="quiet" icon={ListChecks} onClick={() => tick(post, true, true)}>
                {t("moving.review.range")}
              </Button>
            </div>
          </PostBody>
        </div>
      ))}
      {pager}
    </div>
  );
}

function centre(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}

function Pager({
  posts,
  page,
  onTurn,
}: {
  posts: readonly PostView[];
  page: number;
  onTurn: (page: number) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { dated } = useFormat();
  const firsts = posts.filter((_, place) => place % PAGE === 0);
  // A disabled button would drop the focus at the last page.
  const turning = (to: number): { "aria-disabled": boolean; onClick: () => void } => ({
    "aria-disabled": !firsts[to],
    onClick: () => firsts[to] && onTurn(to),
  });
  return (
    <div className={styles.pager}>
      <IconButton icon={ChevronLeft} data-repeats label={t("moving.review.earlier")} {...turning(page - 1)} />
      <select
        className={form.control}
        aria-label={t("moving.review.page")}
        value={page}
        onChange={({ target }) => onTurn(target.selectedIndex)}
      >
        {firsts.map(({ id, at }, place) => (
          <option key={id} value={place}>
            {place + 1}/{firsts.length} · {dated(at)}
          </option>
        ))}
      </select>
      <IconButton icon={ChevronRight} data-repeats label={t("moving.review.later")} {...turning(page + 1)} />
    </div>
  );
}
