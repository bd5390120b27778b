import type { TFunction } from "i18next";
import { Pin } from "lucide-react";
import { type ReactNode, useId } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import { placeOf } from "../../../client/people.ts";
import { useGame } from "../../../client/table.tsx";
import { useOpenPage } from "../../../kit/codex/open-page.tsx";
import { ActedBy, Readers } from "../../../kit/entries/Card.tsx";
import { Avatar } from "../../../ui/Avatar.tsx";
import { useFormat } from "../../../ui/format.ts";
import { portraitUrl } from "../../pictures/pictures.tsx";
import { Prose } from "../prose/Prose.tsx";
import styles from "./Post.module.css";

export type PostView = EntryOf<"post">;

export function speakerName({ speaker }: PostView, t: TFunction): string {
  return speaker.kind === "narrator" ? t("scene.writing.narrator") : speaker.name;
}

interface PostBodyProps {
  readonly post: PostView;
  /** Beside the time, and at the far end of that line. */
  readonly mark?: ReactNode;
  readonly menu?: ReactNode;
  readonly children?: ReactNode;
}

export function PostBody({ post, mark, menu, children }: PostBodyProps): ReactNode {
  const { t } = useTranslation();
  const { when } = useFormat();
  const titleId = useId();
  const { speaker, audience } = post;
  const openPage = useOpenPage();
  const knownId = speaker.kind === "character" ? speaker.id : speaker.pageId;
  const looks = useGame(({ view }) => ({
    place: placeOf(view, speaker.companionOf ?? speaker.id),
    src: portraitUrl(
      view,
      (speaker.kind === "npc" ? view.npcs : view.characters).find(({ id }) => id === knownId),
    ),
  }));
  const name = speakerName(post, t);
  return (
    <article aria-labelledby={titleId} className={audience === "everyone" ? styles.post : styles.whisper}>
      <div className={styles.head}>
        <Avatar name={speaker.kind === "narrator" ? null : speaker.name} {...looks} />
        <div className={styles.byline}>
          <h2 id={titleId}>
            {knownId ? (
              <button
                type="button"
                className={styles.speaker}
                data-page={knownId}
                aria-haspopup="dialog"
                onClick={() => openPage(knownId)}
              >
                {name}
              </button>
            ) : (
              name
            )}
          </h2>
          {speaker.kind === "member" && <span>{t("scene.post.asPlayer")}</span>}
          <time dateTime={new Date(post.at).toISOString()}>{when(post.at)}</time>
          {post.imported && <i>{t("scene.post.imported")}</i>}
          {mark}
          <ActedBy entry={post} />
          {post.pinned && <Pin size={14} role="img" aria-label={t("scene.post.pinned")} />}
        </div>
        {menu}
      </div>
      {audience !== "everyone" && (
        <Readers ids={audience.filter((id) => id !== (speaker.companionOf ?? speaker.id ?? post.authorId))} />
      )}
      <Prose document={post.document} note={post.note} />
      {children}
    </article>
  );
}
