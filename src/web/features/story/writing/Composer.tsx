import { CalendarClock } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Audience } from "../../../../contract/common/primitives.ts";
import type { EntryOf, EntryView } from "../../../../contract/game/entries.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import type { Document } from "../../../../contract/story/document.ts";
import { quotable, quotedIn } from "../../../../referee/text/document.ts";
import { isBlank } from "../../../client/drafts/text.ts";
import { useSending } from "../../../client/drafts/use-sending.ts";
import { useCommand, useWholeTable } from "../../../client/table.tsx";
import { useRecipientsText } from "../../../kit/forms/readers.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../../ui/Drawer.tsx";
import { together } from "../../../ui/problems.ts";
import { useWaiting } from "../../turns/use-waiting.tsx";
import { PostForm } from "./PostForm.tsx";
import { usePostDraft, useSceneDraft, wouldWiden } from "./use-post-draft.ts";
import { type When, WhenChoice } from "./WhenChoice.tsx";

/** A request to write. Each tap on "reply" makes a new one. */
export interface Writing {
  /** A post, or a result that the GM is to tell. Its readers become the draft's. */
  readonly replyTo?: EntryView;
  readonly quoting?: boolean | undefined;
}

export interface ComposerProps {
  readonly scene: SceneView;
  readonly request: Writing;
  readonly onClose: () => void;
}

export function Composer({ scene, request, onClose }: ComposerProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useWholeTable();
  const { send, ...submission } = useCommand();
  const recipientsText = useRecipientsText();
  const [name] = useState(useSceneDraft(view, scene.id).name);
  const kept = useSending(usePostDraft(scene, name));
  const { draft, change } = kept;
  const { waitFor, line, folded } = useWaiting(scene, draft, change);
  const [wider, setWider] = useState<Audience | null>(null);
  const [later, setLater] = useState<When | null>(null);

  const reply = useEffectEvent((post: EntryView): void => {
    const { audience } = post;
    if (wouldWiden(view, draft, audience)) setWider(audience);
    else change({ audience });
    if (request.quoting && post.kind === "post") change({ document: withQuote(draft.document, post) });
  });
  useEffect(() => {
    if (request.replyTo) reply(request.replyTo);
  }, [request]);

  const post = { sceneId: scene.id, ...draft, waitFor };
  const publish = async (): Promise<void> => {
    if (await kept.send((key) => send("write-post", post, key))) onClose();
  };
  const keep = async (when: When): Promise<void> => {
    setLater(null);
    if (await kept.send((key) => send("save-post-ahead", { ...post, when }, key))) onClose();
  };

  return (
    <>
      <PostForm
        {...together(kept, submission)}
        scene={scene}
        title={t("scene.writing.title")}
        kept={kept}
        placeholder={t(gm ? "story.placeholderGm" : "story.placeholder")}
        focusOn={request}
        attached={line}
        besideRecipients={folded}
        aside={
          gm && (
            <IconButton
              icon={CalendarClock}
              label={t("ahead.post.later")}
              disabled={isBlank(draft)}
              onClick={() => setLater("told")}
            />
          )
        }
        onSend={publish}
        onClose={onClose}
      />
      {later && (
        <Drawer title={t("ahead.post.later")} onClose={() => setLater(null)}>
          <WhenChoice scene={scene} value={later} onChange={setLater} />
          <DrawerActions>
            <Button look="primary" icon={CalendarClock} onClick={() => keep(later)}>
              {t("ahead.post.keep")}
            </Button>
          </DrawerActions>
        </Drawer>
      )}
      {wider && (
        <Drawer title={t("story.widen.title")} onClose={() => setWider(null)}>
          <p>{t("story.widen.text", { from: recipientsText(draft.audience).to, to: recipientsText(wider).to })}</p>
          <DrawerActions>
            <Button look="primary" onClick={() => setWider(null)}>
              {t("story.widen.keep")}
            </Button>
            <Button
              onClick={() => {
                change({ audience: wider });
                setWider(null);
              }}
            >
              {t("story.widen.change")}
            </Button>
          </DrawerActions>
        </Drawer>
      )}
    </>
  );
}

/** Adds a post's own words, with a line after them to answer on. Its quotes and pictures are left out. */
function withQuote(document: Document, post: EntryOf<"post">): Document {
  const content = quotable(post.document);
  if (content.length === 0 || quotedIn(document).includes(post.id)) return document;
  const last = document.content.at(-1);
  const written = last?.type === "paragraph" && !last.content ? document.content.slice(0, -1) : document.content;
  const attrs = { entryId: post.id, speaker: post.speaker.name };
  return { type: "doc", content: [...written, { type: "blockquote", attrs, content }, { type: "paragraph" }] };
}
