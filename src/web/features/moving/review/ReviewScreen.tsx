import { Drama, Eye, Lock, MessageCircle, SearchX, X } from "lucide-react";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "wouter";
import type { SceneView } from "../../../../contract/game/views.ts";
import { paths } from "../../../client/paths.ts";
import { useTable } from "../../../client/table.tsx";
import { NotFound } from "../../../kit/site/NotFound.tsx";
import { Button, IconButton, IconLink } from "../../../ui/Button.tsx";
import { DrawerButton, useOpenDrawer } from "../../../ui/Drawer.tsx";
import { Checkbox } from "../../../ui/Field.tsx";
import { Screen } from "../../../ui/Screen.tsx";
import { Empty, Failed } from "../../../ui/States.tsx";
import { JobProgress } from "../../archive/jobs/job.tsx";
import type { PostView } from "../../story/posts/PostBody.tsx";
import { ReadersDrawer, SpeakersDrawer } from "./drawers.tsx";
import { Filters } from "./Filters.tsx";
import { Posts } from "./Posts.tsx";
import styles from "./Review.module.css";
import { ShowScenes } from "./ShowScenes.tsx";
import { NO_SIEVE, sift, speakerKey } from "./sift.ts";
import { useImportedPosts } from "./use-imported-posts.ts";

/** The GM picks out a scene's whispers, says who reads them, and shows the scene. */
export function ReviewScreen({ sceneId }: { sceneId: string }): ReactNode {
  const { id, scenes } = useTable("scenes").view;
  const scene = scenes.find((each) => each.id === sceneId);
  return scene ? <Review scene={scene} /> : <NotFound back={paths.section(id, "imported")} />;
}

function Review({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const { id } = useTable().view;
  const startId = useSearchParams()[0].get("entry");
  const { posts, progress, problems, load } = useImportedPosts(scene.id);
  const [sieve, setSieve] = useState(NO_SIEVE);
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set(startId ? [startId] : []));
  // A speaker all of whose posts have been given to another is no longer on offer.
  if (sieve.speaker !== null && !posts?.some((post) => speakerKey(post) === sieve.speaker))
    setSieve({ ...sieve, speaker: null });
  const settled = useDeferredValue(sieve);
  const found = useMemo(() => sift(posts ?? [], settled), [posts, settled]);
  const isSelected = (post: PostView): boolean => selected.has(post.id);
  const ticked = posts?.filter(isSelected) ?? [];
  const inSight = found.filter(isSelected).length;

  function select(some: readonly PostView[], wanted: boolean): void {
    const next = new Set(selected);
    for (const post of some) next[wanted ? "add" : "delete"](post.id);
    setSelected(next);
  }

  const foot =
    ticked.length > 0 ? (
      <Selection scene={scene} posts={ticked} unseen={ticked.length - inSight} onClear={() => setSelected(new Set())} />
    ) : (
      posts && <Standing scene={scene} posts={posts} />
    );
  return (
    <Screen
      title={scene.name}
      subtitle={t(scene.hidden ? "moving.review.hidden" : "moving.review.shown")}
      back={paths.section(id, "imported")}
      tools={<IconLink icon={MessageCircle} label={t("moving.review.open")} href={paths.scene(id, scene.id)} />}
      footer={foot}
    >
      {problems.length > 0 && <Failed problem={problems[0]} onRetry={load} />}
      {!posts && progress && <JobProgress progress={progress} />}
      {posts && (
        <>
          <p className="soft">{t("moving.review.text")}</p>
          <Filters posts={posts} sieve={sieve} onChange={setSieve} />
          {found.length === 0 ? (
            <Empty icon={SearchX} title={t("moving.noMatch")} text={t("moving.review.noneText")} />
          ) : (
            <>
              <Checkbox
                name="all"
                label={t("moving.review.all", { count: found.length })}
                value={inSight === found.length}
                onChange={(all) => select(found, all)}
              />
              <Posts
                key={JSON.stringify(settled)}
                posts={found}
                startId={settled === NO_SIEVE ? startId : null}
                selected={selected}
                onSelect={select}
              />
            </>
          )}
        </>
      )}
    </Screen>
  );
}

function Standing({ scene, posts }: { scene: SceneView; posts: readonly PostView[] }): ReactNode {
  const { t } = useTranslation();
  const secret = posts.filter(({ audience }) => audience !== "everyone").length;
  return (
    <>
      <p role="status" className="soft">
        {t("moving.review.standing", { open: posts.length - secret, secret })}
      </p>
      {scene.hidden && (
        <DrawerButton look="primary" icon={Eye} opens={(close) => <ShowScenes scenes={[scene]} onClose={close} />}>
          {t("moving.show.action", { count: 1 })}
        </DrawerButton>
      )}
    </>
  );
}

interface SelectionProps {
  readonly scene: SceneView;
  readonly posts: readonly PostView[];
  /** How many of them the filters leave out. */
  readonly unseen: number;
  readonly onClear: () => void;
}

function Selection({ scene, posts, unseen, onClear }: SelectionProps): ReactNode {
  const { t } = useTranslation();
  const open = useOpenDrawer();
  const ask = (Asking: typeof ReadersDrawer): void =>
    open((onClose) => (
      <Asking
        scene={scene}
        posts={posts}
        onClose={onClose}
        onDone={() => {
          onClear();
          onClose();
        }}
      />
    ));
  return (
    <>
      <p role="status" className="soft">
        {t("moving.review.selected", { count: posts.length })}
        {unseen > 0 && ` · ${t("moving.review.unseen", { total: unseen })}`}
      </p>
      <div className={styles.actions}>
        <IconButton icon={X} label={t("moving.review.clear")} onClick={onClear} />
        <Button look="primary" icon={Lock} onClick={() => ask(ReadersDrawer)}>
          {t("moving.review.readers")}
        </Button>
        <IconButton icon={Drama} label={t("moving.review.revoice")} onClick={() => ask(SpeakersDrawer)} />
      </div>
    </>
  );
}
