import { ChevronDown, Lock, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import type { EntryOf } from "../../contract/entries.ts";
import type { Audience } from "../../contract/primitives.ts";
import type { SceneView } from "../../contract/views.ts";
import { useTable } from "../game/table.tsx";
import { useCommand } from "../game/use-command.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Drawer, DrawerActions } from "../ui/Drawer.tsx";
import { AudiencePicker } from "./AudiencePicker.tsx";
import { draftSlot, type PostDraft, useDraft } from "./draft.ts";
import { useRecipientsText } from "./readers.ts";
import { wouldWiden } from "./reply.ts";
import { SpeakerSelect } from "./SpeakerSelect.tsx";
import { useVoices } from "./speakers.ts";
import { TextFields } from "./TextFields.tsx";
import styles from "./Writing.module.css";

/** A request to write. Each tap on "reply" makes a new one. */
export interface Writing {
  readonly replyTo?: EntryOf<"post">;
}

interface ComposerProps {
  readonly scene: SceneView;
  readonly request: Writing;
  readonly onClose: () => void;
}

export function Composer({ scene, request, onClose }: ComposerProps): ReactNode {
  const { t } = useTranslation();
  const { view, gm } = useTable();
  const { send, ...submission } = useCommand();
  const recipientsText = useRecipientsText();
  const voices = useVoices(scene);
  const { draft, key, change, discard } = useDraft<PostDraft>(draftSlot(view.me.id, scene.id), {
    document: { type: "doc", content: [{ type: "paragraph" }] },
    note: "",
    speaker: voices[0]?.speaker ?? { kind: "member" },
    audience: "everyone",
  });
  const [picking, setPicking] = useState(false);
  const [wider, setWider] = useState<Audience | null>(null);

  const reply = useEffectEvent(({ audience }: EntryOf<"post">): void => {
    if (wouldWiden(view, draft, audience)) setWider(audience);
    else change({ audience });
  });
  useEffect(() => {
    if (request.replyTo) reply(request.replyTo);
  }, [request]);

  const publish = async (): Promise<void> => {
    if (!(await send("write-post", { sceneId: scene.id, ...draft }, key))) return;
    discard();
    onClose();
  };

  const whisper = draft.audience !== "everyone";
  const recipients = recipientsText(draft.audience);
  return (
    <section aria-label={t("writing.title")} className={whisper ? styles.whisper : styles.composer}>
      <div className={styles.address}>
        <SpeakerSelect voices={voices} value={draft.speaker} onChange={(speaker) => change({ speaker })} />
        <button type="button" className={styles.pill} data-secret={whisper} onClick={() => setPicking(true)}>
          {whisper && <Lock size={14} aria-hidden />}
          <span>{t("writing.to", { readers: recipients.to })}</span>
          <ChevronDown size={14} aria-hidden />
        </button>
        <IconButton icon={X} label={t("writing.close")} onClick={onClose} />
      </div>
      <TextFields
        {...submission}
        text={draft}
        placeholder={t(gm ? "writing.placeholderGm" : "writing.placeholder")}
        focusOn={request}
        onChange={change}
      >
        <Button look="primary" icon={whisper ? Lock : undefined} busy={submission.busy} onClick={publish}>
          {recipients.send}
        </Button>
      </TextFields>
      {picking && (
        <Drawer title={t("writing.recipients")} onClose={() => setPicking(false)}>
          <AudiencePicker scene={scene} value={draft.audience} onChange={(audience) => change({ audience })} />
          <DrawerActions>
            <Button look="primary" onClick={() => setPicking(false)}>
              {t("writing.done")}
            </Button>
          </DrawerActions>
        </Drawer>
      )}
      {wider && (
        <Drawer title={t("writing.widen.title")} onClose={() => setWider(null)}>
          <p>{t("writing.widen.text", { from: recipients.to, to: recipientsText(wider).to })}</p>
          <DrawerActions>
            <Button look="primary" onClick={() => setWider(null)}>
              {t("writing.widen.keep")}
            </Button>
            <Button
              onClick={() => {
                change({ audience: wider });
                setWider(null);
              }}
            >
              {t("writing.widen.change")}
            </Button>
          </DrawerActions>
        </Drawer>
      )}
    </section>
  );
}
