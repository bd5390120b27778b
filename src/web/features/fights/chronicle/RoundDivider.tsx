import { Flag, Swords } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { EntryOf } from "../../../../contract/game/entries.ts";
import { headline } from "../../../kit/entries/kinds.ts";
import styles from "../../../kit/entries/ToldCard.module.css";
import { useWording } from "../../../kit/entries/wording.ts";
import { useFormat } from "../../../ui/format.ts";

/** The decisions that hang on a round are shown at the end of its timeline. */
export function RoundDivider({ entry }: { entry: EntryOf<"round"> }): ReactNode {
  const wording = useWording();
  const { when } = useFormat();
  const titleId = useId();
  const Icon = entry.ended ? Flag : Swords;
  return (
    <article aria-labelledby={titleId} className={styles.divider}>
      <Icon size={14} aria-hidden />
      <h2 id={titleId} className="eyebrow">
        {headline(entry, wording)}
      </h2>
      <time dateTime={new Date(entry.at).toISOString()}>{when(entry.at)}</time>
    </article>
  );
}
