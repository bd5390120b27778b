import { Drama, ListChecks, Pencil, Pin, PinOff, Quote, Reply, Trash2, UserMinus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { paths } from "../../../client/paths.ts";
import { isMyVoice } from "../../../client/people.ts";
import { isClosed, useCommand, useWholeTable } from "../../../client/table.tsx";
import { recipientsOf } from "../../../kit/forms/readers.ts";
import { Button, LinkButton } from "../../../ui/Button.tsx";
import { CopyLink } from "../../../ui/CopyLink.tsx";
import { Drawer, DrawerActions, useOpenDrawer } from "../../../ui/Drawer.tsx";
import { useFormat } from "../../../ui/format.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { Problems } from "../../../ui/ProblemText.tsx";
import { type PostView, speakerName } from "./PostBody.tsx";

const EditPost = lazy(async () => (await import("../writing/EditPost.tsx")).EditPost, ["forms", "pictures", "story"]);
const RecipientsDrawer = lazy(
  async () => (await import("../writing/RecipientsDrawer.tsx")).RecipientsDrawer,
  ["forms", "story"],
);
const SpeakerDrawer = lazy(async () => (await import("../writing/SpeakerDrawer.tsx")).SpeakerDrawer, ["story"]);

interface PostMenuProps {
  readonly post: PostView;
  readonly onReply: (quoting?: boolean) => void;
  readonly onClose: () => void;
}

export function PostMenu({ post, onReply, onClose }: PostMenuProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm, reader } = useWholeTable();
  const { when } = useFormat();
  const open = useOpenDrawer();
  const { send, busy, problems } = useCommand();
  const [deleting, setDeleting] = useState(false);
  const own = isMyVoice(view, post);
  const scene = view.scenes.find(({ id }) => id === post.sceneId);
  const entryId = post.id;
  const readerIds =
    post.audience === "everyone"
      ? []
      : recipientsOf(view, post.audience).filter((id) => id !== (post.speaker.companionOf ?? post.speaker.id));
  const about = `${speakerName(post, t)} · ${when(post.at)}`;
  const closeAnd = (next: () => void) => (): void => {
    onClose();
    next();
  };
  const link = <CopyLink url={location.origin + paths.entry(view.id, post.sceneId, entryId)} />;
  const review = gm && post.imported && (
    <LinkButton icon={ListChecks} href={`${paths.review(view.id, post.sceneId)}?entry=${entryId}`}>
      {t("story.post.review")}
    </LinkButton>
  );

  if (reader || isClosed(view, post.sceneId)) {
    return (
      <Drawer title={t("story.post.title")} subtitle={about} onClose={onClose}>
        {review}
        {link}
      </Drawer>
    );
  }
  if (deleting) {
    return (
      <Drawer key="delete" title={t("story.post.deleteTitle")} subtitle={about} onClose={onClose}>
        <p>{t("story.post.deleteText")}</p>
        <Problems problems={problems} />
        <DrawerActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button
            look="danger"
            icon={Trash2}
            busy={busy}
            onClick={async () => (await send("delete-post", { entryId })) && onClose()}
          >
            {t("story.post.delete")}
          </Button>
        </DrawerActions>
      </Drawer>
    );
  }
  return (
    <Drawer title={t("story.post.title")} subtitle={about} onClose={onClose}>
      <Button icon={Reply} onClick={closeAnd(onReply)}>
        {t("scene.post.reply")}
      </Button>
      <Button icon={Quote} onClick={closeAnd(() => onReply(true))}>
        {t("story.quote")}
      </Button>
      {own && readerIds.length > 0 && (
        <Button
          icon={UserMinus}
          onClick={closeAnd(() =>
            open((close) => <RecipientsDrawer post={post} readerIds={readerIds} onClose={close} />),
          )}
        >
          {t("forms.draft.unsend.title")}
        </Button>
      )}
      {own && (
        <Button icon={Pencil} onClick={closeAnd(() => open((close) => <EditPost post={post} onClose={close} />))}>
          {t("common.edit")}
        </Button>
      )}
      {own && scene && post.authorId === view.me.id && (
        <Button
          icon={Drama}
          onClick={closeAnd(() => open((close) => <SpeakerDrawer post={post} scene={scene} onClose={close} />))}
        >
          {t("story.post.speaker.title")}
        </Button>
      )}
      {review}
      {gm && (
        <Button
          icon={post.pinned ? PinOff : Pin}
          busy={busy}
          onClick={async () => (await send("pin-post", { entryId, pinned: !post.pinned })) && onClose()}
        >
          {t(post.pinned ? "story.post.unpin" : "story.post.pin")}
        </Button>
      )}
      {/* Not last, where the second of two taps would land on the button that confirms it. */}
      {(own || gm) && (
        <Button look="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          {t("story.post.delete")}
        </Button>
      )}
      {link}
      <Problems problems={problems} />
    </Drawer>
  );
}
