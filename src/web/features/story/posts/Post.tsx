import { Ellipsis, Reply } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { isMyVoice } from "../../../client/people.ts";
import { isClosed, useGame } from "../../../client/table.tsx";
import { Button } from "../../../ui/Button.tsx";
import { DrawerIconButton, useOpenDrawer } from "../../../ui/Drawer.tsx";
import { lazy } from "../../../ui/lazy.tsx";
import styles from "./Post.module.css";
import { PostBody, type PostView, speakerName } from "./PostBody.tsx";

const PostMenu = lazy(async () => (await import("./PostMenu.tsx")).PostMenu, ["forms", "story"]);
const PostHistory = lazy(async () => (await import("./PostHistory.tsx")).PostHistory, ["story"]);

/** A post in its timeline, with all that can be done about it. */
export function Post({
  post,
  onReply,
}: {
  post: PostView;
  onReply: (post: PostView, quoting?: boolean) => void;
}): ReactNode {
  const { t } = useTranslation();
  const mine = useGame(({ view }) => view.me.role === "gm" || isMyVoice(view, post));
  const closed = useGame(({ view }) => isClosed(view, post.sceneId));
  const open = useOpenDrawer();
  const edited = mine ? (
    <button
      type="button"
      title={t("scene.post.history")}
      onClick={() => open((onClose) => <PostHistory post={post} onClose={onClose} />)}
    >
      {t("scene.post.edited")}
    </button>
  ) : (
    <span>{t("scene.post.edited")}</span>
  );
  const menu = (
    <DrawerIconButton
      icon={Ellipsis}
      label={t("scene.post.menu", { name: speakerName(post, t) })}
      opens={(onClose) => <PostMenu post={post} onReply={(quoting) => onReply(post, quoting)} onClose={onClose} />}
    />
  );
  return (
    <PostBody post={post} mark={post.editedAt !== null && edited} menu={menu}>
      {post.audience !== "everyone" && !closed && (
        <div className={styles.reply}>
          <Button look="quiet" icon={Reply} onClick={() => onReply(post)}>
            {t("scene.post.reply")}
          </Button>
        </div>
      )}
    </PostBody>
  );
}
