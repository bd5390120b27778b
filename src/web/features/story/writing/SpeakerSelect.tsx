import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Speaker } from "../../../../contract/story/document.ts";
import { speakerId, type Voice } from "./speakers.ts";
import styles from "./Writing.module.css";

interface SpeakerSelectProps {
  readonly voices: readonly Voice[];
  readonly value: Speaker;
  readonly onChange: (speaker: Speaker) => void;
}

/** A draft's speaker may have left the scene. Nobody is put in their place unasked. */
export function SpeakerSelect({ voices, value, onChange }: SpeakerSelectProps): ReactNode {
  const { t } = useTranslation();
  const find = (id: string): Voice | undefined => voices.find(({ speaker }) => speakerId(speaker) === id);
  const chosen = find(speakerId(value));
  return (
    <div className={styles.pill}>
      <span aria-hidden>{t("writing.as", { name: chosen?.name ?? t("writing.chooseSpeaker") })}</span>
      <ChevronDown size={14} aria-hidden />
      <select
        aria-label={t("writing.speaker")}
        value={speakerId(value)}
        onChange={({ target }) => onChange(find(target.value)?.speaker ?? value)}
      >
        {!chosen && <option value={speakerId(value)}>{t("writing.chooseSpeaker")}</option>}
        {voices.map(({ speaker, name }) => (
          <option key={speakerId(speaker)} value={speakerId(speaker)}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
