import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryView } from "../../../../contract/game/entries.ts";
import type { Update } from "../../../../contract/game/views.ts";
import { useTable } from "../../../client/table.tsx";
import { type Job, useJob } from "../../archive/jobs/job.tsx";
import { stretchesBackwards } from "../../archive/jobs/stretches.ts";
import type { PostView } from "../../story/posts/PostBody.tsx";

interface ImportedPosts extends Pick<Job<void>, "progress" | "problems"> {
  /** Null until they have all come. */
  readonly posts: readonly PostView[] | null;
  readonly load: () => void;
}

/** All of a scene's imported posts, kept live. With all at hand, a filter or a range needs no request. */
export function useImportedPosts(sceneId: string): ImportedPosts {
  const { t } = useTranslation();
  const { view, live } = useTable();
  const { progress, problems, start } = useJob<void>();
  const [posts, setPosts] = useState<readonly PostView[] | null>(null);
  /** Updates since the last load began, which its answers may or may not hold. */
  const meanwhile = useRef<Update[] | null>(null);

  function load(): void {
    const updates: Update[] = [];
    meanwhile.current = updates;
    start(async (watch) => {
      let found: readonly PostView[] = [];
      watch.report({ text: t("moving.review.loading", { total: 0 }) });
      for await (const entries of stretchesBackwards(view.id, sceneId, watch)) {
        found = [...entries.filter(isImported), ...found];
        watch.report({ text: t("moving.review.loading", { total: found.length }) });
      }
      watch.signal.throwIfAborted();
      meanwhile.current = null;
      setPosts(updates.reduce(withUpdate, found));
    });
  }

  const reload = useEffectEvent(load);
  useEffect(() => {
    reload();
    return live.subscribe((news) => {
      // A change of readers also says `backfilled`, but brings its posts. Another import does not.
      if (news === "connected" || (news?.backfilled?.includes(sceneId) && !news.changed)) reload();
      else if (news) {
        meanwhile.current?.push(news);
        setPosts((shown) => shown && withUpdate(shown, news));
      }
    });
  }, [live, sceneId]);
  return { posts, progress, problems, load };
}

function isImported(entry: EntryView): entry is PostView {
  return entry.kind === "post" && entry.imported === true;
}

function withUpdate(posts: readonly PostView[], { changed = [], deleted = [] }: Update): readonly PostView[] {
  const rewritten = new Map(changed.filter(isImported).map((post) => [post.id, post]));
  const gone = new Set(deleted.map(({ id }) => id));
  if (rewritten.size + gone.size === 0) return posts;
  return posts.filter(({ id }) => !gone.has(id)).map((post) => rewritten.get(post.id) ?? post);
}
