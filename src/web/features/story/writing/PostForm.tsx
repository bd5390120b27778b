import { ChevronDown, Lock, X } from "lucide-react";
import { memo, type ReactNode, useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Named } from "../../../../contract/common/primitives.ts";
import type { SceneView } from "../../../../contract/game/views.ts";
import type { Speaker } from "../../../../contract/story/document.ts";
import { fold } from "../../../../referee/text/fold.ts";
import { secretTagsIn } from "../../../../referee/text/secret-tags.ts";
import { withoutSecretTags } from "../../../../referee/text/typed-tags.ts";
import { castOf } from "../../../client/people.ts";
import { useTable } from "../../../client/table.tsx";
import { AudiencePicker } from "../../../kit/forms/AudiencePicker.tsx";
import { DraftNotice } from "../../../kit/forms/DraftNotice.tsx";
import { useRecipientsText } from "../../../kit/forms/readers.ts";
import { Button, IconButton } from "../../../ui/Button.tsx";
import { Drawer, DrawerActions } from "../../../ui/Drawer.tsx";
import type { Problem } from "../../../ui/problems.ts";
import { Prose } from "../prose/Prose.tsx";
import { TextFields, type TextFieldsProps } from "./TextFields.tsx";
import { type KeptPost, type PostDraft, speakerId, useVoices, type Voice } from "./use-post-draft.ts";
import styles from "./Writing.module.css";

interface PostFormProps extends Omit<TextFieldsProps, "text" | "onChange" | "children"> {
  readonly scene: SceneView;
  readonly title: string;
  readonly kept: KeptPost;
  /** The send button's label, in place of the one that names the readers. */
  readonly action?: string | undefined;
  readonly disabled?: boolean;
  readonly besideRecipients?: ReactNode;
  /** Another way to send it. */
  readonly aside?: ReactNode;
  readonly onSend: () => void;
  /** Left out in a drawer, which has a button of its own. */
  readonly onClose?: () => void;
}

/** Who speaks, to whom, and what they say. */
export function PostForm({
  scene,
  title,
  kept,
  action,
  disabled,
  aside,
  onSend,
  onClose,
  problems,
  attached,
  besideRecipients,
  ...fields
}: PostFormProps): ReactNode {
  const { t } = useTranslation();
  const { view } = useTable("characters");
  const voices = useVoices(scene);
  const [picking, setPicking] = useState(false);
  const section = useRef<HTMLElement>(null);
  // The button that opened it is gone. The editor, if it is to have the focus, takes it from here.
  useEffect(() => section.current?.focus(), []);
  const { draft, change } = kept;
  const whisper = draft.audience !== "everyone";
  const recipientsText = useRecipientsText();
  const recipients = recipientsText(draft.audience);

  const [mended, setMended] = useState<Problem>();
  const standing = problems.filter((problem) => problem !== mended);
  const tagged = standing.find(({ code }) => code === "secret-tag");
  const makeWhisper = (): void => {
    change(asWhisper(draft, castOf(view, scene)));
    setMended(tagged);
    setPicking(true);
  };
  const extras = (
    <>
      {tagged && (
        <Button icon={Lock} onClick={makeWhisper}>
          {t("story.makeWhisper")}
        </Button>
      )}
      <DraftNotice draft={kept}>
        {({ audience, document, note }) => (
          <>
            <p className="soft">{t("scene.writing.to", { readers: recipientsText(audience).to })}</p>
            <Prose document={document} note={note} />
          </>
        )}
      </DraftNotice>
      {attached}
    </>
  );
  return (
    <section ref={section} tabIndex={-1} aria-label={title} className={whisper ? styles.whisper : styles.composer}>
      <div className={styles.address}>
        <SpeakerSelect voices={voices} value={draft.speaker} onChange={(speaker) => change({ speaker })} />
        <button type="button" className={styles.pill} data-secret={whisper} onClick={() => setPicking(true)}>
          {whisper && <Lock size={14} aria-hidden />}
          <span>{t("scene.writing.to", { readers: recipients.to })}</span>
          <ChevronDown size={14} aria-hidden />
        </button>
        {onClose ? <IconButton icon={X} label={t("scene.writing.close")} onClick={onClose} /> : <span />}
      </div>
      <TextFields
        {...fields}
        problems={standing}
        attached={extras}
        text={draft}
        readers={whisper ? draft.audience : scene.cast}
        onChange={change}
      >
        {aside}
        <Button
          look="primary"
          icon={whisper && !action ? Lock : undefined}
          busy={fields.busy}
          disabled={disabled}
          // Taking the focus would close a phone's keyboard, and move this button from under the thumb.
          onMouseDown={(event) => event.preventDefault()}
          onClick={onSend}
        >
          {action ?? recipients.send}
        </Button>
      </TextFields>
      {picking && (
        <Drawer title={t("story.recipients")} onClose={() => setPicking(false)}>
          <AudiencePicker scene={scene} value={draft.audience} onChange={(audience) => change({ audience })} />
          {besideRecipients}
          <DrawerActions>
            <Button look="primary" onClick={() => setPicking(false)}>
              {t("story.done")}
            </Button>
          </DrawerActions>
        </Drawer>
      )}
    </section>
  );
}

interface SpeakerSelectProps {
  readonly voices: readonly Voice[];
  readonly value: Speaker;
  readonly onChange: (speaker: Speaker) => void;
}

/** A draft's speaker may have left the scene. Nobody is put in their place unasked. */
function SpeakerSelect({ voices, value, onChange }: SpeakerSelectProps): ReactNode {
  const { t } = useTranslation();
  const find = (id: string): Voice | undefined => voices.find(({ speaker }) => speakerId(speaker) === id);
  const chosen = find(speakerId(value));
  return (
    <div className={styles.pill}>
      <span aria-hidden>{t("story.as", { name: chosen?.name ?? t("story.chooseSpeaker") })}</span>
      <ChevronDown size={14} aria-hidden />
      <select
        aria-label={t("story.speaker")}
        value={speakerId(value)}
        onChange={({ target }) => onChange(find(target.value)?.speaker ?? value)}
      >
        {!chosen && <option value={speakerId(value)}>{t("story.chooseSpeaker")}</option>}
        <VoiceOptions voices={voices} />
      </select>
    </div>
  );
}

const VoiceOptions = memo(function VoiceOptions({ voices }: Pick<SpeakerSelectProps, "voices">): ReactNode {
  return voices.map(({ speaker, name }) => (
    <option key={speakerId(speaker)} value={speakerId(speaker)}>
      {name}
    </option>
  ));
});

/** A draft with tags for secrets as a whisper without them: to those whom every tag names, or else to the GM alone. */
export function asWhisper({ document, note }: PostDraft, cast: readonly Named[]): Omit<PostDraft, "speaker"> {
  const { document: bare, named } = withoutSecretTags(document);
  const bareNote = secretTagsIn(note).reduceRight((rest, { from, to }) => rest.slice(0, from) + rest.slice(to), note);
  const isNamed = ({ name }: Named): boolean => named.every((names) => names.map(fold).includes(fold(name)));
  const audience = named.length > 0 && bareNote === note ? cast.filter(isNamed).map(({ id }) => id) : [];
  return { document: bare, note: bareNote, audience };
}
