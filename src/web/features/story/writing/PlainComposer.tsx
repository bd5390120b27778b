import { X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useTranslation } from "react-i18next";
import { veiledText } from "../../../../referee/text/document.ts";
import { useWholeTable } from "../../../client/table.tsx";
import { useRecipientsText } from "../../../kit/forms/readers.ts";
import { IconButton } from "../../../ui/Button.tsx";
import { GrowingText } from "../../../ui/GrowingText.tsx";
import type { ComposerProps } from "./Composer.tsx";
import { splitEnding, withEnding } from "./plain-ending.ts";
import { usePostDraft, useSceneDraft, wouldWiden } from "./use-post-draft.ts";
import styles from "./Writing.module.css";

/** Stands in while the editor cannot be loaded. It writes in the same draft, which the editor then takes up. */
export function PlainComposer({ scene, request, onClose, retry }: ComposerProps & { retry: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { view } = useWholeTable();
  const recipientsText = useRecipientsText();
  const [name] = useState(useSceneDraft(view, scene.id).name);
  const { draft, change } = usePostDraft(scene, name);
  // The answer to a whisper must be stored as one, for it may be sent another day.
  const address = useEffectEvent(({ replyTo }: typeof request): void => {
    if (replyTo && !wouldWiden(view, draft, replyTo.audience)) change({ audience: replyTo.audience });
  });
  useEffect(() => address(request), [request]);

  const [before = "", ending = ""] = splitEnding(draft.document).map(veiledText);
  return (
    <section
      aria-label={t("scene.writing.title")}
      className={draft.audience === "everyone" ? styles.composer : styles.whisper}
    >
      <div className={styles.address}>
        <p className="soft">{t("scene.writing.to", { readers: recipientsText(draft.audience).to })}</p>
        <IconButton icon={X} label={t("scene.writing.close")} onClick={onClose} />
      </div>
      {before && <p className="soft">{before.length > 80 ? `…${before.slice(-80)}` : before}</p>}
      <GrowingText
        autoFocus
        className={styles.plain}
        aria-label={t("scene.writing.text")}
        value={ending}
        onChange={({ target }) => change({ document: withEnding(draft.document, target.value) })}
      />
      <div className={styles.unready}>
        <p className="soft">{t("scene.writing.withoutEditor")}</p>
        {retry}
      </div>
    </section>
  );
}
