import { CalendarClock, PenLine, Send, Trash2, TriangleAlert } from "lucide-react";
import { type ReactNode, Suspense, useState } from "react";
import { useTranslation } from "react-i18next";
import type { PostAhead } from "../../../contract/ahead/ahead.ts";
import type { SceneView } from "../../../contract/game/views.ts";
import { veiledText } from "../../../referee/text/document.ts";
import { useNames } from "../../client/people.ts";
import { useCommand, useTable } from "../../client/table.tsx";
import { useRecipientsText } from "../../kit/forms/readers.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Drawer, useOpenDrawer } from "../../ui/Drawer.tsx";
import { useFormat } from "../../ui/format.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Problems } from "../../ui/ProblemText.tsx";
import { Prose } from "../story/prose/Prose.tsx";
import { speakerId, useVoices } from "../story/writing/use-post-draft.ts";
import styles from "./Ahead.module.css";

const EditAhead = lazy(
  async () => (await import("./EditAhead.tsx")).EditAhead,
  ["ahead", "forms", "pictures", "story"],
);

function usePostsIn({ id }: SceneView): PostAhead[] {
  return useTable("postsAhead").view.postsAhead.filter(({ sceneId }) => sceneId === id);
}

/** At the foot of a scene: the first post that waits there, which one tap publishes, and the way to them all. */
export function PostsAhead({ scene }: { scene: SceneView }): ReactNode {
  const { t } = useTranslation();
  const posts = usePostsIn(scene);
  const open = useOpenDrawer();
  const { send, busy, problems } = useCommand();
  const [first] = posts;
  if (!first) return null;
  const Icon = first.held ? TriangleAlert : CalendarClock;
  return (
    <>
      <div className={styles.bar}>
        <button type="button" onClick={() => open((onClose) => <AheadDrawer scene={scene} onClose={onClose} />)}>
          <Icon size={18} aria-hidden />
          <span>
            <b>{t("ahead.post.waiting", { count: posts.length })}</b>
            <span>{first.held ? t("ahead.post.notSent") : veiledText(first.document) || first.note}</span>
          </span>
        </button>
        {scene.status === "open" && (
          <Button
            busy={busy}
            // The second click of two would publish the post that has taken this one's place.
            onClick={({ detail }) =>
              detail < 2 && send("publish-post-ahead", { postId: first.id, savedAt: first.savedAt })
            }
          >
            {t("ahead.post.publish")}
          </Button>
        )}
      </div>
      <Problems problems={problems} />
    </>
  );
}

function AheadDrawer({ scene, onClose }: { scene: SceneView; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const posts = usePostsIn(scene);
  const [edited, setEdited] = useState<PostAhead | null>(null);
  return (
    <Drawer title={t("ahead.post.title")} subtitle={t("ahead.post.about.told")} onClose={onClose}>
      {posts.length === 0 && <p className="soft">{t("ahead.post.none")}</p>}
      {posts.map((post) => (
        <Waiting key={post.id} scene={scene} post={post} onEdit={() => setEdited(post)} onPublished={onClose} />
      ))}
      <Suspense>{edited && <EditAhead scene={scene} post={edited} onClose={() => setEdited(null)} />}</Suspense>
    </Drawer>
  );
}

interface WaitingProps {
  readonly scene: SceneView;
  readonly post: PostAhead;
  readonly onEdit: () => void;
  readonly onPublished: () => void;
}

function Waiting({ scene, post, onEdit, onPublished }: WaitingProps): ReactNode {
  const { t } = useTranslation();
  const { send, ...submission } = useCommand();
  const [discarding, setDiscarding] = useState(false);
  const [name, { list }, recipientsText] = [useNames(), useFormat(), useRecipientsText()];
  const { id: postId, savedAt, waitFor, held } = post;
  const voice = useVoices(scene).find(({ speaker }) => speakerId(speaker) === speakerId(post.speaker));
  const awaited = waitFor === "everyone" ? t("scene.audience.all") : list(waitFor.map(name));
  const facts = [
    voice && t("story.as", { name: voice.name }),
    t("scene.writing.to", { readers: recipientsText(post.audience).to }),
    awaited && t("ahead.post.waitsFor", { names: awaited }),
  ];
  return (
    <article className={styles.post}>
      <b>{t(`ahead.post.when.${held ? "told" : post.when}`)}</b>
      <p className="soft">{facts.filter(Boolean).join(" · ")}</p>
      <Prose document={post.document} note={post.note} />
      {held && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t("ahead.post.held")}
        </Notice>
      )}
      <Problems problems={submission.problems} />
      <div className={styles.tools}>
        <Button
          icon={Send}
          busy={submission.busy}
          onClick={async () => (await send("publish-post-ahead", { postId, savedAt })) && onPublished()}
        >
          {t("ahead.post.publish")}
        </Button>
        <IconButton icon={PenLine} label={t("ahead.post.edit")} onClick={onEdit} />
        <IconButton icon={Trash2} label={t("ahead.post.discard")} onClick={() => setDiscarding(true)} />
      </div>
      {discarding && (
        <Confirm
          question={t("ahead.post.discardIt")}
          consequences={[t("ahead.post.lost")]}
          action={t("ahead.post.discard")}
          icon={Trash2}
          submission={submission}
          onConfirm={() => send("discard-post-ahead", { postId })}
          onClose={() => setDiscarding(false)}
        />
      )}
    </article>
  );
}
